// A command reads too few scenarios to repay zod for compiling its schemas. This must be set before any is made.
import { z } from "zod";

z.config({ jitless: true });
