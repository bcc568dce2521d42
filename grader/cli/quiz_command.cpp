#include <fmt/format.h>

#include <iostream>

#include "cli/commands.hpp"
#include "tutor/quiz/quiz_json.hpp"
#include "tutor/text/text_report.hpp"

namespace nqlab {
namespace {

// At a terminal, each answer comes as soon as the student has given theirs. Elsewhere, the answers
// come after all the questions.
void askQuestions(const Quiz& quiz, const Style& style) {
    const bool isLive = outputIsTerminal() && isatty(STDIN_FILENO) == 1;
    std::string answers;
    int number = 0;
    for (const Question& question : quiz.questions) {
        BoardState board = boardStateBefore(quiz.run.trace, question.eventsDone);
        board.latest = {};
        print(fmt::format("{}\n{}\n{}{}",
                          style.paint(Tone::strong, fmt::format("Question {}", ++number)),
                          indent(style.safe(wrap(question.text)), "  "),
                          indent(join(kit::drawBoard(board, style), "\n"), "  "),
                          isLive ? "  Your prediction: " : "\n"));
        const std::string answer = style.safe(question.answer);
        answers += fmt::format("  {}. {}\n", number, answer);
        if (!isLive) continue;
        std::string prediction;
        if (!std::getline(std::cin, prediction)) return print("\n");
        print("  What it does:    " + style.paint(Tone::good, answer) + "\n\n");
    }
    if (!isLive) print(style.paint(Tone::strong, "Answers") + "\n" + answers + "\n");
}

}  // namespace

int quizCommand(const CommandOptions& options) {
    const Work work = findWork(options.path);
    const Grader grader(CaseSet::publicOnly, SlipSearch::off);
    GradedWork graded = grader.receive(filesAt(work.path));
    grader.compile(graded);
    Debugger debugger = grader.debuggerFor(graded);
    const Quiz quiz =
        graded.build ? makeQuiz(*graded.build, debugger, options.seed) : Quiz{options.seed};
    if (options.format == "json") print(toJson(quiz));
    if (quiz.questions.empty()) {
        std::cerr << (graded.build ? wrap(whyNoQuestions) + "\n"
                                   : renderNextStep(graded, work.style));
        return exitStatus(graded.report, exit_status::notFinished);
    }
    if (options.format == "json") return exit_status::done;

    print("Predict what your own code does. This earns no points. Squares are (row, column).\n\n");
    askQuestions(quiz, work.style);
    const int size = limitsOf(quiz.run.trace.scenarioText).size;
    print(fmt::format("Step through it: {}\nOther questions: {}\n",
                      work.style.command("run", fmt::format("-n {} --html replay.html", size)),
                      work.style.command("quiz", fmt::format("--seed {}", options.seed + 1))));
    return exit_status::done;
}

}  // namespace nqlab
