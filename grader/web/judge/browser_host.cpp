#include "web/judge/browser_host.hpp"

#include "core/base/errors.hpp"
#include "core/base/text.hpp"
#include "core/judge/trace_reader.hpp"
#include "core/slips/parsed_file.hpp"
#include "core/source/diagnostics.hpp"
#include "core/source/unit.hpp"
#include "core/suites/results.hpp"
#include "core/suites/session.hpp"
#include "web/judge/bridge.hpp"

namespace nqlab {
namespace {

class BrowserBuild;
const BrowserBuild* underTest = nullptr;

class BrowserBuild : public Build {
public:
    BrowserBuild(int id, Submission built) : id(id), submission(std::move(built)) {}
    // NOLINTNEXTLINE(bugprone-exception-escape): only if there is no memory for these few bytes
    ~BrowserBuild() override { askWorker({{"op", "free"}, {"id", id}}); }

    [[nodiscard]] Trace play(const std::string& scenario, int focus) const override {
        return play(scenario, PlayOptions{.focus = focus});
    }

    [[nodiscard]] Trace play(const std::string& scenario, PlayOptions playing) const {
        Trace trace = readTrace(scenario, askWorker({{"op", "play"},
                                                     {"id", id},
                                                     {"scenario", scenario},
                                                     {"variant", playing.variant},
                                                     {"focus", playing.focus}}));
        if (playing.variant != 0) return trace;
        trace.locate = [this](std::uint32_t address) { return locate(address); };
        trace.locateFunction = [this](const std::string& name) {
            return locateFunction(submission, name);
        };
        trace.sourceUses = [this](const std::string& word) { return usesWord(submission, word); };
        return trace;
    }

    [[nodiscard]] SuiteResults runSuites(const SuiteRequest& request) const override {
        underTest = this;
        return runRequestedTests(request);
    }

private:
    // An address is twice the line, plus one if that is in the header.
    [[nodiscard]] Place locate(std::uint32_t address) const {
        if (files.empty()) files = parseFiles(submission);
        const ParsedFile& code = files[address % 2];
        const int line = static_cast<int>(address / 2);
        const std::string function = code.functionOn(line);
        return {code.file, line, function.empty() ? "your code" : function};
    }

    int id;
    Submission submission;
    mutable std::vector<ParsedFile> files;
};

Attempt compile(const Submission& submission, const std::vector<std::string>& calls,
                const std::vector<std::string>& flags) {
    Json request = {{"op", "compile"}, {"flags", flags}, {"prelude", true}};
    for (const TextFile& file : unitFiles(submission, calls))
        request["files"][file.path] = file.bytes;
    Json reply = Json::parse(askWorker(request));
    if (reply.at("id").is_null() && blamesPrelude(reply.at("output"))) {
        request["prelude"] = false;
        reply = Json::parse(askWorker(request));
    }
    if (reply.contains("crash"))
        throw GraderError("the compiler stopped: " + reply.at("crash").get<std::string>());
    Attempt attempt{nullptr, reply.at("output")};
    if (!reply.at("id").is_null())
        attempt.build = std::make_unique<BrowserBuild>(reply.at("id"), submission);
    return attempt;
}

}  // namespace

Trace playScenario(const std::string& scenario) {
    return underTest->play(scenario, PlayOptions{.variant = variantInPlay});
}

std::unique_ptr<Build> BrowserHost::build(const Submission& submission,
                                          const std::vector<std::string>& calls) const {
    Attempt attempt = compile(submission, calls, {"-ferror-limit", "3"});
    const auto didNotLink = [&attempt] { return contains(attempt.output, "wasm-ld: error"); };
    if (!attempt.build && !didNotLink() && !blamesStudentLine(attempt.output)) {
        attempt = compile(submission, calls, {"-w", "-fno-access-control", "-DNQLAB_LAST_TRY"});
    }
    errors = attempt.build ? "" : attempt.output;
    if (attempt.build) {
        attempt.build->warnings = attempt.output;
        return std::move(attempt.build);
    }
    std::vector<std::string> defined = calls;
    if (dropUndefined(defined, attempt.output)) return build(submission, defined);
    if (didNotLink()) throw linkRefusal(attempt.output);
    throw firstErrorLine(attempt.output).line > 0 ? compileRefusal(attempt.output, submission)
                                                  : interfaceRefusal(attempt.output);
}

Attempt BrowserHost::attempt(const Submission& submission,
                             const std::vector<std::string>& calls) const {
    return compile(submission, calls, {"-w", "-ferror-limit", "0", "-fno-caret-diagnostics"});
}

}  // namespace nqlab
