// Imported first. Zod would otherwise try `new Function`, which the page's policy refuses with a console error.
import { z } from "zod";

z.config({ jitless: true });
