#include "hosts/browser/judge/browser_host.hpp"

#include "engine/compile/unit.hpp"
#include "engine/model/student_code.hpp"
#include "engine/model/trace_reader.hpp"
#include "engine/score/runner.hpp"
#include "engine/suites/session.hpp"
#include "engine/upload/source_text.hpp"
#include "hosts/browser/judge/bridge.hpp"

namespace nqlab {
namespace {

class BrowserBuild;
const BrowserBuild* underTest = nullptr;

class BrowserBuild : public Build {
public:
    BrowserBuild(int id, Submission built) : id(id), submission(std::move(built)) {}
    // NOLINTNEXTLINE(bugprone-exception-escape): only if there is no memory for these few bytes
    ~BrowserBuild() override { askWorker({{"op", "free"}, {"id", id}}); }

    Trace play(const std::string& scenario, PlayOptions options) const override {
        const bool isTest = limitsOf(scenario).size == 0;
        Trace trace = readTrace(
            scenario,
            askWorker({{"op", "play"},
                       {"id", id},
                       {"tests", isTest ? kit::decodeScenario(scenario).test.exercise : ""},
                       {"scenario", scenario},
                       {"options",
                        {options.variant, options.focus, options.junkPlaces, options.junk,
                         int{options.isBrief}}}}));
        if (options.variant != 0) return trace;
        trace.locate = [this](std::uint32_t address) { return locate(address); };
        trace.code = [this]() -> const StudentCode& { return code(); };
        return trace;
    }

    SuiteResults runSuites(const SuiteRequest& request) const override {
        underTest = this;
        return runRequestedTests(request);
    }

private:
    const StudentCode& code() const {
        if (!parsed) parsed.emplace(submission);
        return *parsed;
    }

    // An address is twice the line, plus one if that is in the header.
    Place locate(std::uint32_t address) const {
        const ParsedFile& file = address % 2 == 0 ? code().source : code().header;
        const int line = static_cast<int>(address / 2);
        const std::string function = file.functionOn(line);
        return {file.name, line, function.empty() ? "your code" : function};
    }

    int id;
    Submission submission;
    mutable std::optional<StudentCode> parsed;
};

std::vector<std::string> flagsFor(CompileJob::Mode mode) {
    switch (mode) {
        case CompileJob::Mode::sourceAlone:
            return {"-w", "-ferror-limit", "3"};
        case CompileJob::Mode::ignoreAccess:
            return {"-w", "-ferror-limit", "3", "-fno-access-control", "-DNQLAB_IGNORE_ACCESS"};
        case CompileJob::Mode::editedCopy:
            return {"-w", "-ferror-limit", "0", "-fno-caret-diagnostics"};
        case CompileJob::Mode::normal:
            break;
    }
    return {"-ferror-limit", "3"};
}

}  // namespace

Trace playScenario(const std::string& scenario, PlayOptions options) {
    return underTest->play(scenario, options);
}

CompileResult BrowserHost::compile(const CompileJob& job) const {
    Json request = {{"op", "compile"},
                    {"flags", flagsFor(job.mode)},
                    {"hasPrelude", job.prelude != CompileJob::Prelude::none},
                    {"sourceAlone", job.mode == CompileJob::Mode::sourceAlone},
                    {"includes", Json::array()}};
    for (const TextFile& file : unitFiles(job)) {
        request["files"][file.path] = file.bytes;
        for (const std::string& name : systemIncludes(file.bytes))
            request["includes"].push_back(name);
    }
    const Json reply = Json::parse(askWorker(request));
    CompileResult result{.output = reply.at("output")};
    if (reply.at("outcome") == "compileFailed")
        result.outcome = CompileResult::Outcome::compileFailed;
    if (reply.at("outcome") == "linkFailed") result.outcome = CompileResult::Outcome::linkFailed;
    if (reply.contains("id"))
        result.build = std::make_unique<BrowserBuild>(reply.at("id"), job.submission);
    return result;
}

}  // namespace nqlab
