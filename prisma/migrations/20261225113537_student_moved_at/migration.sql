-- CreateEnum
CREATE TYPE "LinkKind" AS ENUM ('setup', 'invitation', 'reset');

-- AlterTable
ALTER TABLE "Student" ADD COLUMN     "movedAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Teacher" ADD COLUMN     "schoolAccount" TEXT;

-- CreateTable
CREATE TABLE "AccountLink" (
    "id" UUID NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "kind" "LinkKind" NOT NULL,
    "email" TEXT,
    "teacherId" UUID,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "AccountLink_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Throttle" (
    "key" TEXT NOT NULL,
    "tries" INTEGER NOT NULL,
    "nextTryAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Throttle_pkey" PRIMARY KEY ("key")
);

-- CreateIndex
CREATE UNIQUE INDEX "AccountLink_tokenHash_key" ON "AccountLink"("tokenHash");

-- CreateIndex
CREATE INDEX "AccountLink_teacherId_idx" ON "AccountLink"("teacherId");

-- CreateIndex
CREATE UNIQUE INDEX "Teacher_schoolAccount_key" ON "Teacher"("schoolAccount");

-- AddForeignKey
ALTER TABLE "AccountLink" ADD CONSTRAINT "AccountLink_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES "Teacher"("id") ON DELETE CASCADE ON UPDATE CASCADE;
