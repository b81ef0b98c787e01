-- AlterTable
ALTER TABLE "Student" ADD COLUMN     "absences" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "formerClassIds" UUID[] DEFAULT ARRAY[]::UUID[],
ADD COLUMN     "nameNumber" INTEGER;

-- A child who has been moved was in each other class in which they played.
UPDATE "Student" student SET "formerClassIds" = ARRAY(
    SELECT DISTINCT played."classId" FROM "Seat" seat JOIN "Table" played ON played.id = seat."tableId"
    WHERE seat."studentId" = student.id AND played."classId" <> student."classId")
WHERE student."movedAt" IS NOT NULL;
