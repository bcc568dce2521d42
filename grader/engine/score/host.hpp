// What the engine needs from a host: to compile a submission, and to run what it compiled. nqlab
// has one host (hosts/linux/play), and the site has another (hosts/browser/judge).
#pragma once

#include <memory>

#include "engine/model/submission.hpp"
#include "engine/score/report.hpp"

namespace nqlab {

// Which tests to run. By default they run once, on the code as it is.
struct SuiteRequest {
    std::vector<std::string> exerciseIds;

    // For a build that holds variants (engine/repair/variants.hpp): how many there are. Each is run
    // in turn against these GoogleTest filters, and only one that survives gets all the tests.
    int variants = 0;
    std::vector<std::vector<std::string>> mustMend;  // all the filters of any one list
    std::vector<std::string> shouldMend;  // the first few variants that fail these survive
    std::vector<std::string> mustKeep;
    std::int64_t work = 0;  // the budget for all the variants together, in basic blocks
};

struct SuiteResults {
    std::map<int, std::vector<ExerciseResult>> byVariant;  // variant 0 is the code as it is
    std::int64_t workLeft = 0;
};

// A submission that has been compiled and linked.
class Build {
public:
    virtual ~Build() = default;

    // Runs one scenario. The trace can look up source lines only for as long as this build exists.
    virtual Trace play(const std::string& scenario, PlayOptions options = {}) const = 0;

    // The host runs the suites, because GoogleTest allows only one run at a time in a process.
    virtual SuiteResults runSuites(const SuiteRequest& request) const = 0;

    std::string warnings;  // the compiler's output
};

// The functions that exercises add, which the adapter is to export.
struct AddedFunctions {
    std::vector<std::string> members;  // of the class
    std::vector<std::string> offered;  // those outside it, which a test.cpp declares
};

// One run of the compiler. engine/compile/policy.hpp decides which to ask for.
struct CompileJob {
    enum class Mode : std::uint8_t {
        normal,        // the student's code with the lab's adapter, and with warnings
        sourceAlone,   // the student's code alone, to see its own errors; nothing is linked
        ignoreAccess,  // as normal, but private functions may be called; no warnings
        editedCopy,    // as normal, but it reports every error, and traces need no line numbers
    };

    // The prelude is a set of common standard headers that is put before the student's code.
    enum class Prelude : std::uint8_t {
        none,
        cached,  // its precompiled form
        fresh,   // parsed anew, if the host's precompiled form could be damaged
    };

    const Submission& submission;  // it must have a header
    const AddedFunctions& added;
    Mode mode = Mode::normal;
    Prelude prelude = Prelude::cached;
    const Submission* checked = nullptr;  // if set, this checkedCopy() is compiled in its place
};

struct CompileResult {
    enum class Outcome : std::uint8_t { succeeded, compileFailed, linkFailed };

    Outcome outcome = Outcome::succeeded;
    std::string output;            // the linker's if linking failed, and else the compiler's
    std::string exceededLimit;     // such as "512 MiB of memory", if that is why it failed
    std::unique_ptr<Build> build;  // if it was linked

    bool compiled() const { return outcome != Outcome::compileFailed; }
};

class Host {
public:
    virtual ~Host() = default;

    // The header as it is handed out, for a submission that has none.
    virtual const std::string& givenHeader() const = 0;

    // Throws a GraderError if it fails through a fault of the machine and not of the code.
    virtual CompileResult compile(const CompileJob& job) const = 0;

    // True if a compile with no prelude takes seconds, and so is worth avoiding.
    virtual bool isSlowWithoutPrelude() const { return false; }
};

// A copy of the work with one more edit than the copy before it, as a variant of some build.
struct EditedBuild {
    Place place;  // of that edit
    std::shared_ptr<const Build> build;
    int variant = 0;
};

// A submission on its way through the grader.
struct GradedWork {
    Report report;
    std::optional<Submission> submission;  // if one was found
    std::unique_ptr<Build> build;          // if it compiled
    std::vector<EditedBuild> edited;       // for each slip of logic that was found
};

}  // namespace nqlab
