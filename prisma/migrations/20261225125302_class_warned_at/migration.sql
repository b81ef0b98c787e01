-- AlterTable
ALTER TABLE "Class" ADD COLUMN     "warnedAt" TIMESTAMPTZ(3);
