-- AlterEnum
ALTER TYPE "Part" ADD VALUE 'subtracting';
ALTER TYPE "Part" ADD VALUE 'multiplying';

-- AlterTable
ALTER TABLE "Assignment" ADD COLUMN     "firstStage" INTEGER,
ADD COLUMN     "lastStage" INTEGER,
ADD COLUMN     "minutes" INTEGER;

-- AlterTable
ALTER TABLE "Class" ADD COLUMN     "grade" INTEGER;

-- AlterTable
ALTER TABLE "DailyTotal" ADD COLUMN     "multiplyingAsked" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "multiplyingRight" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "subtractingAsked" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "subtractingRight" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Prompt" ADD COLUMN     "numerals" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "placement" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Student" ADD COLUMN     "keepPips" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "quickOff" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Table" ADD COLUMN     "pathMinutes" INTEGER,
ADD COLUMN     "preset" TEXT,
ADD COLUMN     "seated" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "PathPlace" (
    "studentId" UUID NOT NULL,
    "stage" INTEGER,
    "reason" TEXT,
    "since" DATE,
    "held" BOOLEAN NOT NULL DEFAULT false,
    "firstStage" INTEGER,
    "lastStage" INTEGER,
    "revision" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "PathPlace_pkey" PRIMARY KEY ("studentId")
);

-- CreateTable
CREATE TABLE "PathDay" (
    "studentId" UUID NOT NULL,
    "day" DATE NOT NULL,
    "stage" INTEGER,
    "stones" INTEGER NOT NULL DEFAULT 0,
    "right" INTEGER NOT NULL DEFAULT 0,
    "hasty" INTEGER NOT NULL DEFAULT 0,
    "stoneMs" INTEGER NOT NULL DEFAULT 0,
    "activeMs" INTEGER NOT NULL DEFAULT 0,
    "stonesDone" BOOLEAN NOT NULL DEFAULT false,
    "gameDone" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "PathDay_pkey" PRIMARY KEY ("studentId","day")
);

-- CreateTable
CREATE TABLE "FactMemory" (
    "studentId" UUID NOT NULL,
    "fact" INTEGER NOT NULL,
    "asked" INTEGER NOT NULL,
    "right" INTEGER NOT NULL,
    "lastOn" DATE NOT NULL,
    "lastRight" BOOLEAN NOT NULL,
    "missedOn" DATE,
    "rightDays" INTEGER NOT NULL,
    "numeralDays" INTEGER NOT NULL,
    "numeralsOn" DATE,
    "bestMs" INTEGER,
    "secondMs" INTEGER,

    CONSTRAINT "FactMemory_pkey" PRIMARY KEY ("studentId","fact")
);

-- AddForeignKey
ALTER TABLE "PathPlace" ADD CONSTRAINT "PathPlace_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PathDay" ADD CONSTRAINT "PathDay_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FactMemory" ADD CONSTRAINT "FactMemory_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Work that is already stored is evidence about its facts. It was all seen with pips.
INSERT INTO "FactMemory" ("studentId", fact, asked, "right", "lastOn", "lastRight", "missedOn", "rightDays", "numeralDays")
SELECT "studentId", fact, count(*), count(*) FILTER (WHERE "firstTry"), max(day),
  (array_agg("firstTry" ORDER BY at DESC, "tableId" DESC, number DESC))[1], max("missedOn"),
  count(DISTINCT day) FILTER (WHERE "missedOn" IS NULL OR day > "missedOn"), 0
FROM (
  SELECT p."studentId", p.fact, p."firstTry", p.at, p."tableId", p.number, day,
    max(day) FILTER (WHERE NOT p."firstTry") OVER (PARTITION BY p."studentId", p.fact) AS "missedOn"
  FROM "Prompt" p
  JOIN "Student" student ON student.id = p."studentId"
  JOIN "Class" class ON class.id = student."classId",
  LATERAL (SELECT (p.at AT TIME ZONE class."timeZone")::date AS day) local
  WHERE p.fact IS NOT NULL AND p.counted
) evidence
GROUP BY "studentId", fact;
