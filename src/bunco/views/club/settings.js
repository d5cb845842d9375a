// The club's settings have the same fields for rules and prizes as a new night.
import "../host/setup/presets.js";
import "../host/stakes/stakes.js";
