#include <iostream>

#include "cli/commands.hpp"
#include "engine/base/text.hpp"
#include "tutor/quiz/quiz_json.hpp"
#include "tutor/text/text_report.hpp"

namespace nqlab {
namespace {

std::string questionText(const Quiz& quiz, std::size_t index, const Style& style) {
    const Question& question = quiz.questions[index];
    BoardState board = boardStateBefore(quiz.run.trace, question.eventsDone);
    board.latest = {};
    return style.paint(Tone::strong, "Question " + std::to_string(index + 1)) + "\n" +
           indent(style.safe(wrap(question.text)), "  ") + "\n" +
           indent(join(kit::drawBoard(board, style), "\n"), "  ");
}

// At a terminal each answer comes as soon as the student has given theirs.
void askInTurn(const Quiz& quiz, const Style& style) {
    for (std::size_t i = 0; i < quiz.questions.size(); i++) {
        print(questionText(quiz, i, style) + "  Your prediction: ");
        std::string prediction;
        if (!std::getline(std::cin, prediction)) return print("\n");
        print("  What it does:    " +
              style.paint(Tone::good, style.safe(quiz.questions[i].answer)) + "\n\n");
    }
}

void printWithAnswersLast(const Quiz& quiz, const Style& style) {
    std::string answers = style.paint(Tone::strong, "Answers") + "\n";
    for (std::size_t i = 0; i < quiz.questions.size(); i++) {
        print(questionText(quiz, i, style) + "\n");
        answers +=
            "  " + std::to_string(i + 1) + ". " + style.safe(quiz.questions[i].answer) + "\n";
    }
    print(answers + "\n");
}

}  // namespace

int quizCommand(const LabPaths& paths, const QuizOptions& options) {
    const Work work = findWork(paths, options.path);
    const Grader grader(paths, CaseSet::publicOnly, SlipSearch::off);
    const GradedWork graded = grader.grade(filesAt(work.path));
    Debugger debugger = grader.debuggerFor(graded);
    const Quiz quiz =
        graded.build ? makeQuiz(*graded.build, debugger, options.seed) : Quiz{options.seed};
    if (options.format == "json") print(toJson(quiz));
    if (quiz.questions.empty()) {
        std::cerr << (graded.build ? wrap(whyNoQuestions) + "\n"
                                   : renderNextStep(graded, work.style));
        return graded.report.hasScore() ? exit_status::notFinished : exit_status::graderError;
    }
    if (options.format == "json") return exit_status::done;

    print("Predict what your own code does. This earns no points. Squares are (row, column).\n\n");
    if (outputIsTerminal() && inputIsTerminal()) {
        askInTurn(quiz, work.style);
    } else {
        printWithAnswersLast(quiz, work.style);
    }
    const int size = limitsOf(quiz.run.trace.scenarioText).size;
    print("Step through it: " +
          work.style.command("run", "-n " + std::to_string(size) + " --html replay.html") + "\n");
    print("Other questions: " +
          work.style.command("quiz", "--seed " + std::to_string(options.seed + 1)) + "\n");
    return exit_status::done;
}

}  // namespace nqlab
