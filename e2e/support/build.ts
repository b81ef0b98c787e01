export { buildIfNeeded as default } from "@/lib/cli/build";
