#include "course/sheets/feedback.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/score/step_view.hpp"
#include "engine/syntax/tokens.hpp"

namespace nqlab {
namespace {

// No line may run on into the code, or end a comment of the student's that it lies in.
std::string asComment(const std::string& text) {
    std::string comment;
    for (const std::string& line :
         splitLines(replaceAll(replaceAll(printable(text), "*/", "* /"), "/*", "/ *"))) {
        comment += line.empty() ? "// >>" : "// >> " + line;
        comment += trim(line).ends_with("\\") ? "  //\n" : "\n";
    }
    return comment;
}

std::string plainText(const FindingView& view) {
    return toText(view, {.style = {}, .compact = true});
}

std::string lateRuleText(const std::optional<LateRule>& rule) {
    if (!rule) return "";
    return fmt::format("Late work is taken for {}, only from your main branch, and loses {} a day.",
                       counted(static_cast<std::size_t>(rule->days), "day"),
                       counted(static_cast<std::size_t>(rule->perDay), "point"));
}

std::string extraCreditText(const Scheme& scheme) {
    std::vector<std::string> titles;
    for (const Scheme::Item& exercise : scheme.exercises) {
        if (exercise.isExtraCredit) titles.push_back(exercise.title);
    }
    return fmt::format("Of the exercises' {} points, {} are extra credit: {}.", scheme.maxScore(),
                       scheme.extraCredit, join(titles, "; "));
}

}  // namespace

std::string Annotation::title() const {
    if (tests.empty()) return "The compiler stops here";
    return mistakeTitle(finding->mistake) + ", in \"" + testTitle(tests.front()) + "\"" +
           (tests.size() == 1 ? "" : " and " + counted(tests.size() - 1, "more test"));
}

std::multimap<int, Annotation> annotationsOf(const Report& report, const std::string& file) {
    std::multimap<int, Annotation> all;
    const auto add = [&](const Finding& finding, const TestResult* test, bool isFirst) {
        if (finding.place.file != file || finding.place.line == 0) return;
        const auto [begin, end] = all.equal_range(finding.place.line);
        auto same = std::find_if(begin, end, [&](auto& each) {
            return each.second.finding->mistake == finding.mistake;
        });
        if (same == end) same = all.emplace(finding.place.line, Annotation{&finding, {}, isFirst});
        if (test != nullptr) same->second.tests.push_back(test->name);
    };
    const NextStep next = nextStep(report);
    if (next.finding != nullptr) add(*next.finding, next.test, true);
    for (const ExerciseResult& exercise : report.exercises) {
        for (const TestResult& test : exercise.tests) {
            if (test.finding && &test != next.test) add(*test.finding, &test, false);
        }
    }
    return all;
}

std::multimap<int, const Override*> lineCommentsOf(const Grade& grade, const std::string& file) {
    std::multimap<int, const Override*> comments;
    for (const Override& each : grade.overrides) {
        if (each.code.file == file && !each.reason.empty()) comments.emplace(each.code.line, &each);
    }
    return comments;
}

std::string headlineOf(const Grade& grade) {
    if (grade.student->standing == Standing::excused) return "excused";
    if (!grade.hasScore()) return "not graded yet";
    if (!grade.hasMark()) return grade.sentNothing() ? "no work was received" : "no code to grade";
    return fmt::format("{} / {}{}", pointsText(grade.mark()), grade.scheme->maxMark(),
                       grade.unmarked().empty() ? "" : " so far");
}

std::vector<SumLine> sumOf(const Grade& grade) {
    if (!grade.hasMark() || grade.student->needsNoMark()) return {};
    const int tests = grade.result.score();
    const int withCredit = grade.withoutOverrides().slipCredit().earned();
    const int corrected = grade.slipCredit().earned();
    std::vector<SumLine> lines = {{"The tests", std::to_string(tests)}};
    const auto add = [&lines](const std::string& label, double change) {
        if (change != 0) lines.push_back({label, (change > 0 ? "+" : "") + pointsText(change)});
    };
    add("Credit for slips of typing", withCredit - tests);
    add("Exercises marked by hand", corrected - withCredit);
    add(counted(static_cast<std::size_t>(grade.result.history.daysCharged()), "day") + " late",
        grade.earned() - corrected);
    for (const Override& each : grade.adjustments()) {
        if (each.kind == Scheme::Kind::total)
            add("A change by your instructor", each.points.value());
        if (each.kind == Scheme::Kind::manual)
            lines.push_back({each.item, each.points ? "+" + pointsText(*each.points) : "to come"});
    }
    add("The mark stops at " + pointsText(grade.mark()), grade.mark() - grade.uncappedMark());
    if (lines.size() == 1) return {};
    lines.push_back(
        {fmt::format("Your mark, out of {}", grade.scheme->maxMark()), pointsText(grade.mark())});
    return lines;
}

std::vector<std::string> factsOf(const Grade& grade) {
    const History& history = grade.result.history;
    const int maxScore = grade.scheme->maxScore();
    // As in the sum, the credit comes before any points that were set by hand.
    std::vector<std::string> facts = {
        grade.has(Scheme::Kind::exercise)
            ? grade.withoutOverrides().slipCredit().reason("The tests count as")
            : grade.slipCreditReason()};
    if (grade.hasMark() && grade.scheme->extraCredit > 0)
        facts.push_back(extraCreditText(*grade.scheme));
    if (!grade.unmarked().empty() && !grade.student->needsNoMark())
        facts.push_back("Still to be marked: " + join(grade.unmarked(), ", ") + ".");
    if (!grade.team->name.empty()) {
        std::vector<std::string> names;
        for (const Student* member : grade.team->members) names.push_back(shortName(*member));
        facts.push_back("Your group is " + grade.team->name +
                        ". Its members: " + join(names, "; ") + ".");
    }
    if (!history.commit.empty())
        facts.push_back("This is for your commit " + history.commit.substr(0, 7) + ".");
    if (!history.backdated.empty())
        facts.push_back("Your " + history.backdated + ", so it counts as late.");
    facts.push_back(grade.lateReason());
    if (history.laterMark && (!history.lateWork || history.laterMark > history.lateWork->earned)) {
        facts.push_back(fmt::format(
            "{} work after the deadline was not counted. Its exercises would come to {} of {}.",
            history.lateWork ? "Other" : "Your", *history.laterMark, maxScore));
        facts.push_back(lateRuleText(grade.scheme->lateRule));
    }
    if (grade.wasSentLate() && !history.isMarkedLate())
        facts.emplace_back("It was handed in late. The tests take nothing off for that.");
    std::erase(facts, "");
    return facts;
}

FindingView nextStepBesideNotes(const Report& report) {
    FindingView next = viewOf(nextStep(report), Medium::returnedWork);
    if (next.place.line > 0 && next.place.file == sourceName) {
        std::erase_if(next.paragraphs, [](const Paragraph& each) {
            return !isOneOf(each.label, {"Note", "Next step"});
        });
        next.board = {};
    }
    return next;
}

std::string summaryComment(const Report& report, const Grade& grade) {
    std::vector<std::string> lines = {"N Queens: " + headlineOf(grade)};
    for (const auto& texts : {grade.changesByHand(), factsOf(grade), report.notes}) {
        for (const std::string& line : splitLines(join(texts, "\n"))) lines.push_back(wrap(line));
    }
    lines.emplace_back();
    for (const SumLine& line : sumOf(grade))
        lines.push_back(fmt::format("{:<32}{:>8}", line.label, line.points));
    if (!lines.back().empty()) lines.emplace_back();
    for (std::size_t i = 0; report.status == Status::graded && i < report.exercises.size(); i++) {
        const ExerciseResult& exercise = report.exercises[i];
        lines.push_back(
            fmt::format("{}: {} / {}", exercise.id, grade.score(i), exercise.maxScore()));
    }
    const FindingView next = nextStepBesideNotes(report);
    lines.push_back("\n" + next.title + "\n" + plainText(next));
    lines.push_back("\n" + wrap("All feedback is in comments that start with >>. Line numbers are "
                                "those of your file without them."));
    return asComment(join(lines, "\n"));
}

std::multimap<int, std::string> notesByLine(const std::string& file, const Report& report,
                                            const Grade& grade) {
    std::multimap<int, std::string> notes;
    for (const auto& [line, comment] : lineCommentsOf(grade, file))
        notes.emplace(line, "From your instructor: " + comment->reason);
    for (const auto& [line, annotation] : annotationsOf(report, file)) {
        Finding finding = *annotation.finding;
        if (!finding.placeReason.empty()) finding.happened += " " + finding.placeReason;
        finding.place = {};
        notes.emplace(line, annotation.title() + "\n" + plainText(viewOf(finding)));
    }
    return notes;
}

// Each note goes under its line, or under the end of a literal or macro that starts there.
std::string annotated(const TextFile& file, const Report& report, const Grade& grade) {
    const std::multimap<int, std::string> notes = notesByLine(file.path, report, grade);
    const std::vector<Token> tokens = tokenize(file.bytes);
    auto note = notes.begin();
    auto token = tokens.begin();
    std::string text;
    std::size_t end = 0;
    int number = 0;
    for (const std::string& line : splitLines(file.bytes)) {
        text += line + "\n";
        number++;
        end += line.size() + 1;
        while (token != tokens.end() && token->end() < end) ++token;
        if (trim(line).ends_with("\\") || (token != tokens.end() && token->begin < end)) continue;
        for (; note != notes.end() && note->first <= number; ++note)
            text += asComment("^^^ " + note->second);
    }
    return text;
}

}  // namespace nqlab
