// The worker that the compiler runs in. It needs no sandbox: Clang is given nothing but files held in memory.

import { expose } from "comlink";
import { Compiler } from "./compiler.js";

expose(new Compiler());
