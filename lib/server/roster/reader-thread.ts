// Reads one list and ends, which gives all its memory back. The build bundles this file by itself.
import { parentPort, workerData } from "node:worker_threads";
import { runJob, type Job } from "./read-job";

parentPort?.postMessage(await runJob(workerData as Job));
