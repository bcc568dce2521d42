// Explains why a test of an exercise's test.cpp has not passed.
#include "kit/explain/explain.hpp"

namespace kit {
namespace {

// The ending's text is the test's declaration of the function.
Finding explainMissing(const Trace& trace, const std::string& function) {
    const bool isTried =
        trace.ending == Ending::wrongSignature || placeOfFunction(trace, function).line > 0;
    const bool isMember = trace.endingText.starts_with("NQueens::");
    Finding finding = atTheEnd(trace, Mistake::notStarted, function + " is not written yet.",
                               "The exercise says what it must do.", function.c_str());
    finding.quoted = trace.endingText;
    if (!isTried) return finding;
    finding.mistake = Mistake::wrongSignature;
    finding.happened = "The tests cannot call your " + function + ". They need just this one:";
    finding.think = isMember ? "It must be declared in the class, and take nothing."
                             : "Compare the return type and each parameter, with every const and "
                               "&. It must stand outside any class or namespace.";
    return finding;
}

Finding explainFailure(const Trace& trace, const std::string& function) {
    if (trace.ending == Ending::missingFunction || trace.ending == Ending::wrongSignature)
        return explainMissing(trace, function);
    if (trace.ending != Ending::failedCheck && trace.test.isTestsTurn == 0)
        return explainEnding(trace).value();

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
    Finding finding = explainFailure(trace, printableLine(trace.test.function.data()));
    const std::string title = printableLine(trace.test.title.data());
    if (!title.empty()) finding.tried = title + ".";
    return finding;
}

}  // namespace kit
