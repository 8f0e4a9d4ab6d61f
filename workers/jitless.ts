// Imported first. Zod would otherwise compile its schemas with `new Function`, which a page's policy refuses with a console error,
// and which a command reads too few scenarios to repay.
import { z } from "zod";

z.config({ jitless: true });
