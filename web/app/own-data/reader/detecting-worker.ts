import { detectEncoding } from "../../../lib/table/read/detect";
import { serve } from "./serve";

serve({ detectEncoding });
