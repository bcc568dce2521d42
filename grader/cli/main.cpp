// The command line. The only file that includes CLI11, which is slow to compile.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "cli/commands.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/release.hpp"
#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "hosts/linux/play/run_suites.hpp"

#ifdef NQLAB_INSTRUCTOR
#include "course/batch/batch_command.hpp"
#include "publish/publish_commands.hpp"
#include "verify/verify_command.hpp"
#endif

namespace nqlab {
namespace {

constexpr const char* pathHelp = "A folder, a source file or an archive (default: student/)";

// Runs each command's action once the whole line has been read, and keeps its exit status.
class CommandLine {
public:
    CommandLine() {
        app.set_version_flag("--version", std::string("nqlab ") + releaseNumber);
        app.require_subcommand(0, 1);
        app.footer(
            "Examples:\n"
            "  nqlab check --watch           see your progress at every save\n"
            "  nqlab run -n 6                watch your program on a 6 x 6 board\n"
            "  nqlab grade work.zip --format json\n\n"
            "`nqlab COMMAND --help` tells more.");
    }

    CLI::App& add(const char* name, const char* summary, const std::string& examples,
                  const std::function<int(const LabPaths&)>& action) {
        return *app.add_subcommand(name, summary)
                    ->footer("Examples:\n" + indent(examples, "  "))
                    ->callback([this, action] { status = action(findLabPaths()); });
    }

    int run(int argc, char** argv) {
        try {
            app.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            if (error.get_exit_code() == 0) return app.exit(error);
            throw UsageError(std::string(error.what()) + "\nSee nqlab --help.");
        }
        if (app.get_subcommands().empty()) throw UsageError("which command?\n\n" + app.help());
        return status;
    }

private:
    CLI::App app{"nqlab: the N Queens recursion lab, and its grader", "nqlab"};
    int status = exit_status::done;
};

// Checked by hand, because CLI11's own validators are slow to compile and wordy.
void addNumber(CLI::App& command, const char* name, int& value, int lowest, int highest,
               const char* help) {
    const auto take = [name, &value, lowest, highest](const std::string& word) {
        const std::optional<int> number = parseInt(word);
        if (!number || *number < lowest || *number > highest) {
            throw UsageError(std::string(name) + " takes a number from " + std::to_string(lowest) +
                             " to " + std::to_string(highest) + ", not " + word);
        }
        value = *number;
    };
    command.add_option_function<std::string>(name, take, help)->type_name("N");
}

CLI::Option* addText(CLI::App& command, const char* name, std::string& value, const char* kind,
                     const char* help) {
    return command.add_option(name, value, help)->type_name(kind);
}

CLI::Option* addChoice(CLI::App& command, const char* name, std::string& value,
                       const std::vector<std::string>& choices, const char* help) {
    const auto take = [name, &value, choices](const std::string& word) {
        if (std::find(choices.begin(), choices.end(), word) == choices.end()) {
            throw UsageError(std::string(name) + " is one of " + join(choices, ", ") + ", not " +
                             word);
        }
        value = word;
    };
    return command.add_option_function<std::string>(name, take, help)
        ->type_name(join(choices, "|"));
}

void addNoSlips(CLI::App& command, SlipSearch& slips) {
    command.add_flag_callback(
        "--no-slips", [&slips] { slips = SlipSearch::forCredit; },
        "Skip the searches for a bug's line that cannot change a mark");
}

void addStudentCommands(CommandLine& line) {
    static RunOptions run;
    CLI::App& runs = line.add("run", "Watch your program, or one test",
                              "nqlab run -n 4 --delay 800\nnqlab run --test failing\n"
                              "nqlab run --html replay.html",
                              [](const LabPaths& paths) { return runProgramCommand(paths, run); });
    addText(runs, "PATH", run.path, "", pathHelp);
    addNumber(runs, "-n", run.size, 1, largestBoard, "The board's size (default: 8)");
    addText(runs, "--test", run.test, "NAME",
            "Play this test instead; \"failing\" is the one to fix first")
        ->excludes("-n");
    addNumber(runs, "--delay", run.delayMs, 0, 10'000, "Milliseconds between pictures");
    addNoSlips(runs, run.slips);
    CLI::Option* const html =
        addText(runs, "--html", run.htmlFile, "FILE", "Write a replay page instead of animating");
    runs.add_flag_callback(
            "--present", [] { run.audience = Audience::room; },
            "The page opens large, for a lecture hall")
        ->needs(html);
    runs.add_flag_callback(
            "--no-source",
            [] {
                run.withSource = false;
                run.audience = Audience::room;
            },
            "The same, and the file holds nothing of the code")
        ->needs(html);
    runs.add_flag_callback(
            "--source", [] { run.withSource = true; },
            "The file holds the code, even if that is in reference/")
        ->needs(html)
        ->excludes("--no-source");

    static std::string path;
    static bool watch = false;
    static SlipSearch slips = SlipSearch::on;
    CLI::App& checks = line.add(
        "check", "Your progress, and the first thing to fix", "nqlab check\nnqlab check --watch",
        [](const LabPaths& paths) { return checkCommand(paths, path, watch, slips); });
    addText(checks, "PATH", path, "", pathHelp);
    addNoSlips(checks, slips);
    checks.add_flag_callback(
        "--watch", [] { watch = true; }, "Check again at every save");

    CLI::App& hints = line.add("hint", "One more hint for what fails now", "nqlab hint",
                               [](const LabPaths& paths) { return hintCommand(paths, path); });
    addText(hints, "PATH", path, "", pathHelp);

    static QuizOptions quiz;
    CLI::App& quizzes =
        line.add("quiz", "Predict what your own code does; it earns no points",
                 "nqlab quiz\nnqlab quiz --seed 2\nnqlab quiz work.zip --format json",
                 [](const LabPaths& paths) { return quizCommand(paths, quiz); });
    addText(quizzes, "PATH", quiz.path, "", pathHelp);
    addNumber(quizzes, "--seed", quiz.seed, 0, 999'999'999, "Chooses the questions (default: 1)");
    addChoice(quizzes, "--format", quiz.format, {"text", "json"}, "Default: text");

    CLI::App& updates =
        line.add("update", "Take your instructor's fixes; your own files stay as they are",
                 "./nqlab update\n./nqlab update https://github.com/COURSE/TEMPLATE",
                 [](const LabPaths& paths) { return updateCommand(paths, path); });
    addText(updates, "TEMPLATE", path, "",
            "Its address or folder (default: the one that was last used, or the lab's own)");

    static GradeOptions grade;
    CLI::App& grades =
        line.add("grade", "Score one submission",
                 "nqlab grade\nnqlab grade work.zip --format json --output score.json",
                 [](const LabPaths& paths) { return gradeCommand(paths, grade); });
    addText(grades, "PATH", grade.path, "", pathHelp);
    addChoice(grades, "--format", grade.format,
              {"text", "json", "github", "gradescope", "classroom50"}, "Default: text");
    addText(grades, "--output", grade.output, "FILE", "Write the report here");
    addText(grades, "--json", grade.jsonFile, "FILE", "Also write the JSON report");
    addText(grades, "--html", grade.htmlFile, "FILE", "Also write a replay of the first failure");
    addNoSlips(grades, grade.slips);
    grades.add_flag_callback(
        "--public", [] { grade.publicOnly = true; }, "Leave out hidden cases");
}

#ifdef NQLAB_INSTRUCTOR
// --NAME and --no-NAME
void addSwitch(CLI::App& command, const std::string& name, std::string& value, const char* help) {
    command.add_flag_callback(
        "--" + name, [&value] { value = "on"; }, help);
    command.add_flag_callback(
        "--no-" + name, [&value] { value = "off"; }, "Withdraw that");
}

void addInstructorCommands(CommandLine& line) {
    static BatchOptions batch;
    CLI::App& batches =
        line.add("batch", "Grade a class",
                 "nqlab batch submissions.zip --out marks --roster gradebook-export.csv\n"
                 "nqlab batch clones/ --out marks --due 2026-03-01T23:59+01:00 --commit best\n"
                 "nqlab batch clones/ --out marks --add-overrides ann.csv\n\n"
                 "All but --jobs, --no-slips and --unconfined are remembered for the next run.",
                 [](const LabPaths& paths) { return batchCommand(paths, batch); });
    addText(batches, "PATH", batch.path, "", "A folder of submissions, or a Canvas or Moodle zip")
        ->required();
    addText(batches, "--out", batch.out, "DIR", "Where the results go")->required();
    addNumber(batches, "--jobs", batch.jobs, 1, 256,
              "How many at once (default: three for every two cores)");
    addText(batches, "--roster", batch.roster, "CSV", "The class list, or a gradebook export");
    batches
        .add_option("--overrides", batch.overrides,
                    "Columns id, exercise, points and reason; once for each assistant")
        ->type_name("CSV")
        ->allow_extra_args(false);
    batches
        .add_option("--add-overrides", batch.addedOverrides,
                    "The same, but the files from earlier runs stay in use")
        ->type_name("CSV")
        ->allow_extra_args(false);
    addText(batches, "--groups", batch.groups, "CSV", "Columns group and id");
    addText(batches, "--due", batch.due, "TIME",
            "Grade each clone's last commit by this time, such as \"2026-03-01 23:59 "
            "Europe/Paris\"; or none");
    addText(batches, "--extensions", batch.extensions, "CSV", "Columns id and due");
    addChoice(batches, "--commit", batch.commit, {"last", "best", "none"},
              "Which commit to grade (default: the last by --due, or else just the files)");
    addText(batches, "--column", batch.column, "TITLE", "The Canvas assignment to fill in");
    addSwitch(batches, "timeline", batch.timeline, "Grade every version, and show who is stuck");
    addSwitch(batches, "interviews", batch.interviews, "Write questions for oral checks");
    addNoSlips(batches, batch.slips);
    batches.add_flag_callback(
        "--unconfined", [] { batch.unconfined = true; },
        "Go on even if submissions cannot be confined");

    static std::string roster;
    static std::string column;
    CLI::App& rosters = line.add("roster", "Print one column of a roster, for a script",
                                 "nqlab roster export.csv --column github",
                                 [](const LabPaths&) { return rosterCommand(roster, column); });
    addText(rosters, "CSV", roster, "", "The class list, or a gradebook export")->required();
    addText(rosters, "--column", column, "TITLE", "The column to print")->required();

    static std::string target;
    static bool update = false;
    CLI::App& handouts =
        line.add("handout", "Write the students' starter repository",
                 "nqlab handout ../lab\nnqlab handout --update ../lab",
                 [](const LabPaths& paths) { return handoutCommand(paths, target, update); });
    addText(handouts, "DIR", target, "", "A new or empty folder")->required();
    handouts.add_flag_callback(
        "--update", [] { update = true; },
        "DIR is an earlier starter repository: refresh all but the student's files");

    static SiteOptions site;
    CLI::App& sites = line.add("site", "Write the whole lab as a static web site",
                               "nqlab site ../site\nnqlab site ../site --serve",
                               [](const LabPaths& paths) { return siteCommand(paths, site); });
    addText(sites, "DIR", site.folder, "", "A new or empty folder, or an earlier site")->required();
    sites.add_flag_callback(
        "--serve", [] { site.serve = true; }, "Then serve it to this machine, until Ctrl-C");
    addNumber(sites, "--port", site.port, 1, 65'535, "The port for --serve (default: 8000)");

    static std::string platform;
    CLI::App& packages =
        line.add("package", "Write an autograder for a course platform",
                 "nqlab package gradescope --output autograder.zip\n"
                 "nqlab package classroom50 --output cs2/autograders/lab",
                 [](const LabPaths& paths) { return packageCommand(paths, platform, target); });
    addChoice(packages, "PLATFORM", platform, {"gradescope", "classroom50"}, "Which one")
        ->required();
    addText(packages, "--output", target, "PATH", "A .zip file, or a new folder")->required();

    line.add("verify", "Prove the lab sound after an edit", "nqlab verify", verifyCommand);
    line.add(
        "selftest", "Build and run the project's own tests", "./nqlab selftest",
        [](const LabPaths&) -> int { throw UsageError("run ./nqlab selftest in a checkout"); });
}
#endif

}  // namespace
}  // namespace nqlab

int main(int argc, char** argv) {
    if (argc == 4 && argv[1] == std::string("--suites"))
        return nqlab::runSuitesProcess(argv[2], argv[3]);
    return nqlab::exitStatusOf([&] {
        nqlab::CommandLine line;
        nqlab::addStudentCommands(line);
#ifdef NQLAB_INSTRUCTOR
        nqlab::addInstructorCommands(line);
#endif
        return line.run(argc, argv);
    });
}
