-- DropForeignKey
ALTER TABLE "Student" DROP CONSTRAINT "Student_classId_fkey";

-- AlterTable
ALTER TABLE "Aim" ADD COLUMN     "teacherId" UUID;

-- AlterTable
ALTER TABLE "Class" ADD COLUMN     "school" TEXT,
ADD COLUMN     "schoolId" TEXT,
ADD COLUMN     "sourceId" TEXT,
ADD COLUMN     "unlisted" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "ClassTeacher" ADD COLUMN     "imported" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Note" ADD COLUMN     "teacherId" UUID;

-- AlterTable
ALTER TABLE "Student" ADD COLUMN     "sourceId" TEXT;

-- AlterTable
ALTER TABLE "Teacher" ADD COLUMN     "pending" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "seesSchool" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Enrollment" (
    "classId" UUID NOT NULL,
    "studentId" UUID NOT NULL,
    "joinedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "leftAt" TIMESTAMPTZ(3),
    "removed" BOOLEAN NOT NULL DEFAULT false,
    "absences" JSONB NOT NULL DEFAULT '[]',
    "nameNumber" INTEGER,
    "imported" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Enrollment_pkey" PRIMARY KEY ("classId","studentId")
);

-- CreateTable
CREATE TABLE "SchoolDate" (
    "id" UUID NOT NULL,
    "classId" UUID,
    "isTerm" BOOLEAN NOT NULL DEFAULT false,
    "name" TEXT NOT NULL,
    "from" DATE NOT NULL,
    "to" DATE NOT NULL,
    "enteredOn" DATE NOT NULL,

    CONSTRAINT "SchoolDate_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LogEntry" (
    "id" UUID NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "by" TEXT,
    "action" TEXT NOT NULL,
    "about" TEXT NOT NULL,
    "studentId" UUID,

    CONSTRAINT "LogEntry_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Enrollment_studentId_idx" ON "Enrollment"("studentId");

-- CreateIndex
CREATE INDEX "SchoolDate_classId_idx" ON "SchoolDate"("classId");

-- CreateIndex
CREATE INDEX "LogEntry_studentId_idx" ON "LogEntry"("studentId");

-- CreateIndex
CREATE INDEX "LogEntry_at_idx" ON "LogEntry"("at");

-- AddForeignKey
ALTER TABLE "Student" ADD CONSTRAINT "Student_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Enrollment" ADD CONSTRAINT "Enrollment_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Enrollment" ADD CONSTRAINT "Enrollment_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SchoolDate" ADD CONSTRAINT "SchoolDate_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LogEntry" ADD CONSTRAINT "LogEntry_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- Each child's place in their present class.
INSERT INTO "Enrollment" ("classId", "studentId", "joinedAt", "leftAt", removed, absences, "nameNumber")
SELECT "classId", id, coalesce("movedAt", "createdAt"), "removedAt", "removedAt" IS NOT NULL, absences, "nameNumber"
FROM "Student";

-- The classes that a child was moved out of. Only the latest move was dated, so the rest comes from their games:
-- they had left by their next game in another class.
INSERT INTO "Enrollment" ("classId", "studentId", "joinedAt", "leftAt")
SELECT class.id, student.id,
    CASE WHEN class.id = student."formerClassIds"[1] THEN student."createdAt" ELSE coalesce(here.first, gone.at) END,
    gone.at
FROM "Student" student
JOIN "Class" class ON class.id = ANY(student."formerClassIds") AND class.id <> student."classId",
LATERAL (
    SELECT min(played."createdAt") AS first, max(played."createdAt") AS last
    FROM "Seat" seat JOIN "Table" played ON played.id = seat."tableId"
    WHERE seat."studentId" = student.id AND played."classId" = class.id) here,
LATERAL (
    SELECT coalesce(least(
        min(played."createdAt"),
        CASE WHEN here.last IS NULL OR student."movedAt" > here.last THEN student."movedAt" END), now()) AS at
    FROM "Seat" seat JOIN "Table" played ON played.id = seat."tableId"
    WHERE seat."studentId" = student.id AND played."classId" <> class.id
        AND played."createdAt" > coalesce(here.last, student."createdAt")) gone;

-- AlterTable
ALTER TABLE "Student" DROP COLUMN "absences",
DROP COLUMN "formerClassIds",
DROP COLUMN "movedAt",
DROP COLUMN "nameNumber",
DROP COLUMN "removedAt";
