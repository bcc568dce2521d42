#include "engine/score/step_view.hpp"

#include "engine/base/text.hpp"

namespace nqlab {
namespace {

using Step = NextStep::Kind;

std::string refusalTitle(Status status, Medium medium) {
    if (status == Status::compileError) {
        return medium == Medium::returnedWork ? "Your code does not compile"
                                              : "Fix this first: A compile error";
    }
    if (status == Status::graderError) return "This is no fault of yours";
    return status == Status::rejected ? "Your upload could not be graded"
                                      : "There was nothing to grade";
}

// "Exercise 1-add-remove is done. Next: 2-recursion."
std::string beginTitle(const NextStep& next, Medium medium) {
    const bool usesIds = medium == Medium::terminal;
    std::string title = "Next: " + (usesIds ? next.exercise->id : next.exercise->title) + ".";
    if (next.lastDone == nullptr) return title;
    const std::string& id = next.lastDone->id;
    return "Exercise " + (usesIds ? id : split(id, '-').front()) + " is done. " + title;
}

std::string titleOf(const NextStep& next, Medium medium) {
    switch (next.kind) {
        case Step::refused:
            return refusalTitle(next.status, medium);
        case Step::begin:
        case Step::goOn:
            if (medium == Medium::returnedWork) return "Next: " + next.exercise->title;
            return next.kind == Step::begin ? beginTitle(next, medium) : "Still to write";
        case Step::fix:
            return "Fix this first: " + mistakeTitle(next.mistake());
        case Step::finished:
            break;
    }
    return next.reminder.empty() ? "Every exercise passes. Well done!"
                                 : "Every exercise passes, but one thing is missing.";
}

std::string adviceOnReturnedWork(const NextStep& next) {
    const Place place = next.place();
    const std::string where =
        place.line == 0 ? "" : " at line " + std::to_string(place.line) + " of " + place.file;
    switch (next.kind) {
        case Step::finished:
            return next.reminder.empty() ? "There is nothing left to fix."
                                         : "Add what the note asks for.";
        case Step::begin:
        case Step::goOn:
            return "Read the instructions of the exercise \"" + next.exercise->title +
                   "\", and go on" + where + ".";
        case Step::fix:
            return "Start" + (where.empty() ? " with this" : where) +
                   ", and then check your work again.";
        case Step::refused:
            break;
    }
    if (next.status == Status::compileError)
        return "Mend the first error" + where + ", and compile again.";
    if (next.status == Status::graderError) return "Your instructor will grade it again.";
    return "If you did the work, tell your instructor, and send them your nqueens.cpp.";
}

}  // namespace

FindingView viewOf(const NextStep& next, Medium medium, const Style& style) {
    using Kind = Paragraph::Kind;
    const bool hasCommands = medium == Medium::terminal && !style.program.empty();
    FindingView view;
    if (next.kind == Step::begin && medium != Medium::returnedWork) {
        // A student who has not started an exercise is sent to its instructions, and not shown a
        // failure.
        view.place = next.place();
        if (medium == Medium::site) view.add(Kind::summary, "The instructions say what to write.");
        view.add(Kind::background, next.finding->happened, "Right now");
        if (medium == Medium::terminal)
            view.add(Kind::command, "exercises/" + next.exercise->id + "/README.md", "Read");
    } else if (next.finding != nullptr) {
        view = viewOf(*next.finding);
        if (hasCommands && next.test != nullptr && next.test->canBeWatched())
            view.add(Kind::command, style.command("run", std::string("--test ") + failingTest),
                     "Watch it");
    }
    view.title = titleOf(next, medium);
    if (next.kind == Step::finished) view.tone = Tone::good;
    if (next.kind == Step::begin || next.kind == Step::goOn) view.tone = Tone::next;
    view.add(Kind::advice, next.reminder, "Note");
    if (hasCommands && next.hasJustFinishedAnExercise())
        view.add(Kind::command, style.command("quiz", ""), "Predict your own run");
    if (medium == Medium::returnedWork)
        view.add(Kind::advice, adviceOnReturnedWork(next), "Next step");
    if (medium == Medium::site && next.kind == Step::finished)
        view.add(Kind::summary, "Press Download work to get what you hand in.");
    return view;
}

}  // namespace nqlab
