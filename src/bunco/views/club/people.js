// The People page reviews a list of new people.
import "../widgets/guest_list/guest_list.js";
