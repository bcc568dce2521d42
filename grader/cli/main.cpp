// The command line. The only file that includes CLI11, which is slow to compile.
#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "engine/base/release.hpp"
#include "hosts/linux/system/signals.hpp"

#ifdef NQLAB_INSTRUCTOR
#include "course/batch/batch_command.hpp"
#include "publish/publish_commands.hpp"
#include "verify/verify_command.hpp"
#endif

namespace nqlab {
namespace {

CommandOptions options;
std::function<int()> chosenAction;  // set by the parser; it returns the exit status

CLI::App& addCommand(CLI::App& app, const char* name, const char* summary, const char* examples,
                     const std::function<int()>& action) {
    return *app.add_subcommand(name, summary)
                ->footer("Examples:\n" + indent(examples, "  "))
                ->callback([action] { chosenAction = action; });
}

// `kind` is what --help calls the value, such as FILE.
template <class Value>
CLI::Option* addValue(CLI::App& command, const char* name, Value& value, const std::string& kind,
                      const char* help) {
    return command.add_option(name, value, help)->type_name(kind)->allow_extra_args(false);
}

CLI::Option* addChoice(CLI::App& command, const char* name, std::string& value,
                       const std::vector<std::string>& choices, const char* help) {
    return addValue(command, name, value, join(choices, "|"), help)
        ->check(CLI::IsMember(choices).description(""));
}

void addNumber(CLI::App& command, const char* name, int& value, int lowest, int highest,
               const char* help) {
    // CLI11 would read 010 as octal.
    const auto decimal = [](const std::string& text) {
        return parseInt(text) ? std::to_string(*parseInt(text)) : text;
    };
    addValue(command, name, value, "N", help)
        ->transform(decimal)
        ->check(CLI::Range(lowest, highest).description(""));
}

// For a command that looks at one submission.
CLI::App& addWorkCommand(CLI::App& app, const char* name, const char* summary, const char* examples,
                         int (*action)(const CommandOptions&)) {
    CLI::App& command =
        addCommand(app, name, summary, examples, [action] { return action(options); });
    addValue(command, "PATH", options.path, "",
             "A folder, a source file or an archive (default: student/)");
    return command;
}

void addNoSlips(CLI::App& command, SlipSearch& slips) {
    command.add_flag_callback(
        "--no-slips", [&slips] { slips = SlipSearch::forCredit; },
        "Skip the searches for a bug's line that cannot change a mark");
}

void addStudentCommands(CLI::App& app) {
    CLI::App& run = addWorkCommand(app, "run", "Watch your program, or one test",
                                   "nqlab run -n 4 --delay 800\nnqlab run --test failing\n"
                                   "nqlab run --html replay.html",
                                   runCommand);
    addNumber(run, "-n", options.size, 1, largestBoard, "The board's size (default: 8)");
    addValue(run, "--test", options.test, "NAME",
             "Play this test instead; \"failing\" is the one to fix first")
        ->excludes("-n");
    addNumber(run, "--delay", options.delayMs, 0, 10'000, "Milliseconds between pictures");
    addNoSlips(run, options.slips);
    addValue(run, "--html", options.htmlFile, "FILE", "Write a replay page instead of animating");
    run.add_flag("--present", options.present, "The page opens large, for a lecture hall")
        ->needs("--html");
    run.add_flag("--no-source", options.noSource,
                 "The same, and the file holds nothing of the code")
        ->needs("--html");
    run.add_flag("--source", options.source,
                 "The file holds the code, even if that is in reference/")
        ->needs("--html")
        ->excludes("--no-source");

    CLI::App& check = addWorkCommand(app, "check", "Your progress, and the first thing to fix",
                                     "nqlab check\nnqlab check --watch", checkCommand);
    addNoSlips(check, options.slips);
    check.add_flag("--watch", options.watch, "Check again at every save");

    addWorkCommand(app, "hint", "One more hint for what fails now", "nqlab hint", hintCommand);

    CLI::App& quiz = addWorkCommand(
        app, "quiz", "Predict what your own code does; it earns no points",
        "nqlab quiz\nnqlab quiz --seed 2\nnqlab quiz work.zip --format json", quizCommand);
    addNumber(quiz, "--seed", options.seed, 0, 999'999'999, "Chooses the questions (default: 1)");
    addChoice(quiz, "--format", options.format, {"text", "json"}, "Default: text");

    CLI::App& update =
        addCommand(app, "update", "Take your instructor's fixes; your own files stay as they are",
                   "./nqlab update\n./nqlab update https://github.com/COURSE/TEMPLATE",
                   [] { return updateCommand(options.path); });
    addValue(update, "TEMPLATE", options.path, "",
             "Its address or folder (default: the one that was last used, or the lab's own)");

    CLI::App& grade = addWorkCommand(
        app, "grade", "Score one submission",
        "nqlab grade\nnqlab grade work.zip --format json --output score.json", gradeCommand);
    addChoice(grade, "--format", options.format,
              {"text", "json", "github", "gradescope", "classroom50"}, "Default: text");
    addValue(grade, "--output", options.output, "FILE", "Write the report here");
    addValue(grade, "--json", options.jsonFile, "FILE", "Also write the JSON report");
    addValue(grade, "--html", options.htmlFile, "FILE", "Also write a replay of the first failure");
    addNoSlips(grade, options.slips);
    grade.add_flag("--public", options.publicOnly, "Leave out hidden cases");
}

#ifdef NQLAB_INSTRUCTOR
// --NAME and --no-NAME
void addSwitch(CLI::App& command, const std::string& name, std::string& value, const char* help) {
    command.add_flag_callback(
        "--" + name, [&value] { value = "on"; }, help);
    command.add_flag_callback(
        "--no-" + name, [&value] { value = "off"; }, "Withdraw that");
}

void addInstructorCommands(CLI::App& app) {
    static BatchOptions given;
    CLI::App& batch =
        addCommand(app, "batch", "Grade a class",
                   "nqlab batch submissions.zip --out marks --roster gradebook-export.csv\n"
                   "nqlab batch clones/ --out marks --due 2026-03-01T23:59+01:00 --commit best\n"
                   "nqlab batch clones/ --out marks --add-overrides ann.csv\n\n"
                   "All but --jobs, --no-slips and --unconfined are remembered for the next run.",
                   [] { return batchCommand(given); });
    addValue(batch, "PATH", given.path, "", "A folder of submissions, or a Canvas or Moodle zip")
        ->required();
    addValue(batch, "--out", given.out, "DIR", "Where the results go")->required();
    addNumber(batch, "--jobs", given.jobs, 1, 256,
              "How many at once (default: three for every two cores)");
    addValue(batch, "--roster", given.roster, "CSV", "The class list, or a gradebook export");
    addValue(batch, "--overrides", given.overrides, "CSV",
             "Columns id, exercise, points and reason; once for each assistant");
    addValue(batch, "--add-overrides", given.addedOverrides, "CSV",
             "The same, but the files from earlier runs stay in use");
    addValue(batch, "--groups", given.groups, "CSV", "Columns group and id");
    addValue(batch, "--due", given.due, "TIME",
             "Grade each clone's last commit by this time, such as \"2026-03-01 23:59 "
             "Europe/Paris\"; or none");
    addValue(batch, "--extensions", given.extensions, "CSV", "Columns id and due");
    addChoice(batch, "--commit", given.commit, {"last", "best", "none"},
              "Which commit to grade (default: the last by --due, or else just the files)");
    addValue(batch, "--column", given.column, "TITLE", "The Canvas assignment to fill in");
    addSwitch(batch, "timeline", given.timeline, "Grade every version, and show who is stuck");
    addSwitch(batch, "interviews", given.interviews, "Write questions for oral checks");
    addNoSlips(batch, given.slips);
    batch.add_flag("--unconfined", given.unconfined,
                   "Go on even if submissions cannot be confined");

    CLI::App& roster = addCommand(app, "roster", "Print one column of a roster, for a script",
                                  "nqlab roster export.csv --column github",
                                  [] { return rosterCommand(given.roster, given.column); });
    addValue(roster, "CSV", given.roster, "", "The class list, or a gradebook export")->required();
    addValue(roster, "--column", given.column, "TITLE", "The column to print")->required();

    static bool update = false;
    CLI::App& handout = addCommand(app, "handout", "Write the students' starter repository",
                                   "nqlab handout ../lab\nnqlab handout --update ../lab",
                                   [] { return handoutCommand(options.output, update); });
    addValue(handout, "DIR", options.output, "", "A new or empty folder")->required();
    handout.add_flag("--update", update,
                     "DIR is an earlier starter repository: refresh all but the student's files");

    static bool serve = false;
    static int port = 8000;
    CLI::App& site = addCommand(app, "site", "Write the whole lab as a static web site",
                                "nqlab site ../site\nnqlab site ../site --serve",
                                [] { return siteCommand(options.output, serve, port); });
    addValue(site, "DIR", options.output, "", "A new or empty folder, or an earlier site")
        ->required();
    site.add_flag("--serve", serve, "Then serve it to this machine, until Ctrl-C");
    addNumber(site, "--port", port, 1, 65'535, "The port for --serve (default: 8000)");

    static std::string platform;
    CLI::App& package = addCommand(app, "package", "Write an autograder for a course platform",
                                   "nqlab package gradescope --output autograder.zip\n"
                                   "nqlab package classroom50 --output cs2/autograders/lab",
                                   [] { return packageCommand(platform, options.output); });
    addChoice(package, "PLATFORM", platform, {"gradescope", "classroom50"}, "Which one")
        ->required();
    addValue(package, "--output", options.output, "PATH", "A .zip file, or a new folder")
        ->required();

    addCommand(app, "verify", "Prove the lab sound after an edit", "nqlab verify", verifyCommand);
    addCommand(app, "selftest", "Build and run the project's own tests", "./nqlab selftest",
               []() -> int { throw UsageError("run ./nqlab selftest in a checkout"); });
}
#endif

// Returns the exit status. Whatever no command has caught is reported here.
int runCommandLine(int argc, char** argv) try {
    catchInterrupts();
    CLI::App app("nqlab: the N Queens recursion lab, and its grader", "nqlab");
    app.set_version_flag("--version", std::string("nqlab ") + releaseNumber);
    app.require_subcommand(0, 1);
    app.footer(
        "Examples:\n"
        "  nqlab check --watch           see your progress at every save\n"
        "  nqlab run -n 6                watch your program on a 6 x 6 board\n"
        "  nqlab grade work.zip --format json\n\n"
        "`nqlab COMMAND --help` tells more.");
    addStudentCommands(app);
#ifdef NQLAB_INSTRUCTOR
    addInstructorCommands(app);
#endif
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) return app.exit(error);  // --help or --version
        throw UsageError(std::string(error.what()) + "\nSee nqlab --help.");
    }
    if (!chosenAction) throw UsageError("which command?\n\n" + app.help());
    return chosenAction();
} catch (const UsageError& error) {
    tellUser(error.what());
    return exit_status::usageError;
} catch (const std::exception& error) {
    tellUser(error.what());
    return exit_status::graderError;
} catch (const Interrupted&) {
    if (outputIsTerminal()) std::puts("");
    return 130;
}

}  // namespace
}  // namespace nqlab

int main(int argc, char** argv) {
    if (argc == 5 && argv[1] == std::string("--suites"))
        return nqlab::runSuitesProcess(argv[2], argv[3], argv[4]);
    return nqlab::runCommandLine(argc, argv);
}
