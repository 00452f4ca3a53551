import { readWorkbook } from "../../../lib/table/read/workbook";
import { serve } from "./serve";

serve({ readWorkbook });
