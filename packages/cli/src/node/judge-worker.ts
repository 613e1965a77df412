import { workerData } from "node:worker_threads";
import { help } from "@clsts/scorers/internal";

help(workerData);
