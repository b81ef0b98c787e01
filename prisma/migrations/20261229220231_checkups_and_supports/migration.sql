-- AlterTable
ALTER TABLE "Student" ADD COLUMN     "largeTargets" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "shortDays" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "switches" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Checkup" (
    "id" UUID NOT NULL,
    "classId" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "opensOn" DATE NOT NULL,
    "closesOn" DATE,
    "season" TEXT,
    "wholeClass" BOOLEAN NOT NULL DEFAULT true,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "stoppedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Checkup_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CheckupStudent" (
    "checkupId" UUID NOT NULL,
    "studentId" UUID NOT NULL,

    CONSTRAINT "CheckupStudent_pkey" PRIMARY KEY ("checkupId","studentId")
);

-- CreateTable
CREATE TABLE "CheckupResult" (
    "id" UUID NOT NULL,
    "studentId" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "form" INTEGER,
    "day" DATE NOT NULL,
    "paper" BOOLEAN NOT NULL DEFAULT false,
    "problems" JSONB NOT NULL DEFAULT '[]',
    "answers" JSONB NOT NULL DEFAULT '[]',
    "right" INTEGER NOT NULL DEFAULT 0,
    "milliseconds" INTEGER,
    "supports" TEXT[],
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "answeredAt" TIMESTAMPTZ(3),
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "CheckupResult_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Aim" (
    "id" UUID NOT NULL,
    "studentId" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "measure" TEXT NOT NULL,
    "target" INTEGER NOT NULL,
    "startsOn" DATE,
    "dueOn" DATE NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Aim_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Note" (
    "id" UUID NOT NULL,
    "studentId" UUID NOT NULL,
    "day" DATE NOT NULL,
    "text" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Note_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Checkup_classId_idx" ON "Checkup"("classId");

-- CreateIndex
CREATE INDEX "CheckupStudent_studentId_idx" ON "CheckupStudent"("studentId");

-- CreateIndex
CREATE INDEX "CheckupResult_studentId_idx" ON "CheckupResult"("studentId");

-- CreateIndex
CREATE INDEX "Aim_studentId_idx" ON "Aim"("studentId");

-- CreateIndex
CREATE INDEX "Note_studentId_idx" ON "Note"("studentId");

-- AddForeignKey
ALTER TABLE "Checkup" ADD CONSTRAINT "Checkup_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CheckupStudent" ADD CONSTRAINT "CheckupStudent_checkupId_fkey" FOREIGN KEY ("checkupId") REFERENCES "Checkup"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CheckupStudent" ADD CONSTRAINT "CheckupStudent_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CheckupResult" ADD CONSTRAINT "CheckupResult_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Aim" ADD CONSTRAINT "Aim_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Note" ADD CONSTRAINT "Note_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE CASCADE ON UPDATE CASCADE;
