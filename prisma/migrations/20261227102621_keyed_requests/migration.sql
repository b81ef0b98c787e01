-- CreateTable
CREATE TABLE "KeyedRequest" (
    "id" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "reply" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "KeyedRequest_pkey" PRIMARY KEY ("id")
);
