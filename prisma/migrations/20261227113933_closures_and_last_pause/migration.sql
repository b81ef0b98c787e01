-- AlterTable
ALTER TABLE "Assignment" ADD COLUMN     "closures" JSONB NOT NULL DEFAULT '[]';

-- AlterTable
ALTER TABLE "AssignmentStudent" ADD COLUMN     "addedAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Class" ADD COLUMN     "lastPauseFrom" TIMESTAMPTZ(3),
ADD COLUMN     "lastPauseTo" TIMESTAMPTZ(3);
