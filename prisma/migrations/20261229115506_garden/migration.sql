-- AlterTable
ALTER TABLE "Class" ADD COLUMN     "sounds" BOOLEAN NOT NULL DEFAULT true;

-- AlterTable
ALTER TABLE "Student" ADD COLUMN     "calm" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "character" TEXT;

-- CreateTable
CREATE TABLE "Garden" (
    "studentId" UUID NOT NULL,
    "beds" JSONB NOT NULL,
    "stage" INTEGER,
    "checkedOn" DATE,

    CONSTRAINT "Garden_pkey" PRIMARY KEY ("studentId")
);

-- CreateTable
CREATE TABLE "Present" (
    "studentId" UUID NOT NULL,
    "day" DATE NOT NULL,
    "thing" TEXT,
    "part" INTEGER,
    "spot" INTEGER,

    CONSTRAINT "Present_pkey" PRIMARY KEY ("studentId","day")
);

-- AddForeignKey
ALTER TABLE "Garden" ADD CONSTRAINT "Garden_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Present" ADD CONSTRAINT "Present_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE CASCADE ON UPDATE CASCADE;
