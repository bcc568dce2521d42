// Explains why a test of an exercise's test.cpp has not passed.
#include "engine/syntax/test_file.hpp"
#include "kit/explain/explain.hpp"

namespace kit {
namespace {

// The ending's text is the test's declaration of the function.
Finding explainMissing(const Trace& trace, const std::string& function) {
    const ParsedFunction* meant =
        misnamed(codeOf(trace).source, function, split(trace.scenario.function, ','));
    const std::string name = meant != nullptr ? meant->shownName() : function;
    Finding finding = atTheEnd(trace, Mistake::notStarted, function + " is not written yet.",
                               "The exercise says what it must do.", name.c_str());
    if (trace.ending == Ending::missingFunction && finding.place.line == 0) return finding;
    finding.mistake = Mistake::wrongSignature;
    finding.happened =
        "The tests cannot call your " + name + ". They need " + trace.endingText + ".";
    finding.think = trace.endingText.starts_with("NQueens::")
                        ? "It must be declared in the class, and take nothing."
                        : "Compare the name, the return type and each parameter, with every const "
                          "and &. It must stand outside any class or namespace.";
    return finding;
}

// Slow code cannot be told from code that never ends.
Finding explainStop(const Trace& trace) {
    Finding finding = explainEnding(trace).value();
    if (finding.mistake != Mistake::endlessLoop) return finding;
    finding.happened =
        "Your code was stopped: it was still going after far more steps than the test allows.";
    finding.think = "Is there a loop that does not end, or is the same work done again and again?";
    return finding;
}

Finding explainFailure(const Trace& trace, const std::string& function) {
    if (trace.ending != Ending::failedCheck && trace.test.isTestsTurn == 0)
        return explainStop(trace);

    // The function that was called last is at fault only if no other can have run.
    const bool callsOneFunction =
        trace.scenario.function == function && codeOf(trace).withHelpers({function}).size() == 1;
    Finding finding = atTheEnd(trace, Mistake::wrongResult, "A check of the test fails.", "",
                               callsOneFunction ? function.c_str() : "");
    finding.quoted = trace.endingText;
    if (trace.ending == Ending::failedCheck) return finding;
    finding.happened = "The test could not go on with what your code had left it.";
    finding.think = "Read the test. What does it count on, after it has called your code?";
    return finding;
}

}  // namespace

MaybeFinding explainTest(const Trace& trace) {
    if (trace.returned()) return std::nullopt;
    const std::string function = printableLine(trace.test.function.data());
    if (trace.ending == Ending::missingFunction || trace.ending == Ending::wrongSignature) {
        Finding finding = explainMissing(trace, function);
        finding.tried.clear();  // so there is nothing to watch
        return finding;
    }
    return explainFailure(trace, function);
}

}  // namespace kit
