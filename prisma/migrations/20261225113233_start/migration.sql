-- CreateEnum
CREATE TYPE "ClassRole" AS ENUM ('owner', 'teacher', 'coach');

-- CreateEnum
CREATE TYPE "DiceStyle" AS ENUM ('pips', 'numerals', 'both');

-- CreateEnum
CREATE TYPE "ReadAloud" AS ENUM ('button', 'always');

-- CreateEnum
CREATE TYPE "Seating" AS ENUM ('solo', 'bot', 'ownDevices', 'sharedDevice');

-- CreateEnum
CREATE TYPE "DiceKind" AS ENUM ('fair', 'practice', 'real');

-- CreateEnum
CREATE TYPE "TableStatus" AS ENUM ('playing', 'finished', 'ended');

-- CreateEnum
CREATE TYPE "Part" AS ENUM ('adding', 'finding', 'rules');

-- CreateTable
CREATE TABLE "Teacher" (
    "id" UUID NOT NULL,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "passwordHash" TEXT,
    "isAdmin" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "removedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Teacher_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Session" (
    "id" UUID NOT NULL,
    "teacherId" UUID,
    "studentId" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Class" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL,
    "locale" TEXT NOT NULL DEFAULT 'en',
    "schoolDays" INTEGER[] DEFAULT ARRAY[1, 2, 3, 4, 5]::INTEGER[],
    "cardsAddress" TEXT,
    "pausedAt" TIMESTAMPTZ(3),
    "archivedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Class_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ClassTeacher" (
    "classId" UUID NOT NULL,
    "teacherId" UUID NOT NULL,
    "role" "ClassRole" NOT NULL,

    CONSTRAINT "ClassTeacher_pkey" PRIMARY KEY ("classId","teacherId")
);

-- CreateTable
CREATE TABLE "Student" (
    "id" UUID NOT NULL,
    "classId" UUID NOT NULL,
    "givenName" TEXT NOT NULL,
    "familyName" TEXT NOT NULL DEFAULT '',
    "nickname" TEXT,
    "externalId" TEXT,
    "canvasId" TEXT,
    "canvasLogin" TEXT,
    "section" TEXT,
    "pictures" TEXT[],
    "cardVersion" INTEGER NOT NULL DEFAULT 1,
    "locale" TEXT,
    "diceStyle" "DiceStyle" NOT NULL DEFAULT 'pips',
    "readAloud" "ReadAloud" NOT NULL DEFAULT 'button',
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "removedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Student_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Assignment" (
    "id" UUID NOT NULL,
    "classId" UUID NOT NULL,
    "title" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "preset" TEXT,
    "rules" JSONB NOT NULL,
    "seating" "Seating",
    "dice" "DiceKind" NOT NULL DEFAULT 'fair',
    "games" INTEGER,
    "questionsPerDay" INTEGER,
    "wholeClass" BOOLEAN NOT NULL DEFAULT true,
    "startsOn" DATE,
    "dueOn" DATE,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "closedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Assignment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AssignmentStudent" (
    "assignmentId" UUID NOT NULL,
    "studentId" UUID NOT NULL,

    CONSTRAINT "AssignmentStudent_pkey" PRIMARY KEY ("assignmentId","studentId")
);

-- CreateTable
CREATE TABLE "Table" (
    "id" UUID NOT NULL,
    "classId" UUID,
    "assignmentId" UUID,
    "previewerId" UUID,
    "game" TEXT NOT NULL,
    "rulesKey" TEXT NOT NULL,
    "seating" "Seating" NOT NULL,
    "dice" "DiceKind" NOT NULL,
    "hostSeat" INTEGER,
    "scoreToBeat" INTEGER,
    "setup" JSONB NOT NULL,
    "state" JSONB NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "clock" JSONB NOT NULL,
    "status" "TableStatus" NOT NULL DEFAULT 'playing',
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Table_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Seat" (
    "tableId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "studentId" UUID,
    "assignmentId" UUID,
    "open" BOOLEAN NOT NULL DEFAULT true,
    "completedAt" TIMESTAMPTZ(3),
    "score" INTEGER,

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("tableId","position")
);

-- CreateTable
CREATE TABLE "Command" (
    "tableId" UUID NOT NULL,
    "revision" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "body" JSONB NOT NULL,
    "rolled" INTEGER[],
    "outcome" JSONB NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Command_pkey" PRIMARY KEY ("tableId","id")
);

-- CreateTable
CREATE TABLE "Prompt" (
    "tableId" UUID NOT NULL,
    "seat" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "studentId" UUID NOT NULL,
    "game" TEXT NOT NULL,
    "assignmentId" UUID,
    "dice" "DiceKind" NOT NULL,
    "kind" TEXT NOT NULL,
    "part" "Part" NOT NULL,
    "skill" TEXT,
    "fact" INTEGER,
    "question" JSONB NOT NULL,
    "firstTry" BOOLEAN NOT NULL,
    "counted" BOOLEAN NOT NULL,
    "playAlong" BOOLEAN NOT NULL,
    "milliseconds" INTEGER,
    "hintStep" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Prompt_pkey" PRIMARY KEY ("tableId","seat","number")
);

-- CreateTable
CREATE TABLE "Attempt" (
    "tableId" UUID NOT NULL,
    "seat" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "try" INTEGER NOT NULL,
    "answer" JSONB NOT NULL,
    "correct" BOOLEAN NOT NULL,
    "hintStep" INTEGER NOT NULL,
    "mistakes" TEXT[],
    "milliseconds" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("tableId","seat","number","try")
);

-- CreateTable
CREATE TABLE "DailyTotal" (
    "studentId" UUID NOT NULL,
    "day" DATE NOT NULL,
    "game" TEXT NOT NULL,
    "assignmentId" UUID NOT NULL,
    "dice" "DiceKind" NOT NULL,
    "addingAsked" INTEGER NOT NULL,
    "addingRight" INTEGER NOT NULL,
    "findingAsked" INTEGER NOT NULL,
    "findingRight" INTEGER NOT NULL,
    "rulesAsked" INTEGER NOT NULL,
    "rulesRight" INTEGER NOT NULL,

    CONSTRAINT "DailyTotal_pkey" PRIMARY KEY ("studentId","day","game","assignmentId","dice")
);

-- CreateTable
CREATE TABLE "Setting" (
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Setting_pkey" PRIMARY KEY ("key")
);

-- CreateIndex
CREATE UNIQUE INDEX "Teacher_email_key" ON "Teacher"("email");

-- CreateIndex
CREATE INDEX "Session_teacherId_idx" ON "Session"("teacherId");

-- CreateIndex
CREATE INDEX "Session_studentId_idx" ON "Session"("studentId");

-- CreateIndex
CREATE UNIQUE INDEX "Class_code_key" ON "Class"("code");

-- CreateIndex
CREATE INDEX "ClassTeacher_teacherId_idx" ON "ClassTeacher"("teacherId");

-- CreateIndex
CREATE INDEX "Student_classId_idx" ON "Student"("classId");

-- CreateIndex
CREATE INDEX "Assignment_classId_idx" ON "Assignment"("classId");

-- CreateIndex
CREATE INDEX "AssignmentStudent_studentId_idx" ON "AssignmentStudent"("studentId");

-- CreateIndex
CREATE INDEX "Table_classId_status_idx" ON "Table"("classId", "status");

-- CreateIndex
CREATE INDEX "Table_assignmentId_idx" ON "Table"("assignmentId");

-- CreateIndex
CREATE INDEX "Table_previewerId_idx" ON "Table"("previewerId");

-- CreateIndex
CREATE INDEX "Seat_studentId_open_idx" ON "Seat"("studentId", "open");

-- CreateIndex
CREATE INDEX "Seat_assignmentId_studentId_completedAt_idx" ON "Seat"("assignmentId", "studentId", "completedAt");

-- CreateIndex
CREATE INDEX "Prompt_studentId_at_idx" ON "Prompt"("studentId", "at");

-- CreateIndex
CREATE INDEX "Prompt_studentId_skill_at_idx" ON "Prompt"("studentId", "skill", "at");

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES "Teacher"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassTeacher" ADD CONSTRAINT "ClassTeacher_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassTeacher" ADD CONSTRAINT "ClassTeacher_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES "Teacher"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Student" ADD CONSTRAINT "Student_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Assignment" ADD CONSTRAINT "Assignment_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AssignmentStudent" ADD CONSTRAINT "AssignmentStudent_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AssignmentStudent" ADD CONSTRAINT "AssignmentStudent_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Table" ADD CONSTRAINT "Table_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Table" ADD CONSTRAINT "Table_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Table" ADD CONSTRAINT "Table_previewerId_fkey" FOREIGN KEY ("previewerId") REFERENCES "Teacher"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Command" ADD CONSTRAINT "Command_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Prompt" ADD CONSTRAINT "Prompt_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Prompt" ADD CONSTRAINT "Prompt_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_tableId_seat_number_fkey" FOREIGN KEY ("tableId", "seat", "number") REFERENCES "Prompt"("tableId", "seat", "number") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DailyTotal" ADD CONSTRAINT "DailyTotal_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE CASCADE ON UPDATE CASCADE;
