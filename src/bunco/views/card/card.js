// The card lies on the table all night, and must be there when the bell rings.
import { stayAwake } from "../scripts/awake.js";

stayAwake();
