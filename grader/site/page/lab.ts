// The parts that show a student's work. They read it as they start, so main.ts imports this only once
// it knows whose workspace to open.
import "./commands";
import "./uploads";
import "./history_dialog";
import "./backup";
import "./shared_computer";
