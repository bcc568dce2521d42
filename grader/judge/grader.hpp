// The pipeline: stage, compile, run the suites, collect a report.
#pragma once

#include <memory>
#include <optional>

#include "compile/compiler.hpp"
#include "kit/model/trace.hpp"
#include "report/report.hpp"

namespace nqlab {

struct Graded {
    Report report;
    std::optional<Submission> submission = {};    // if one was found
    std::unique_ptr<TemporaryFolder> build = {};  // if it compiled
};

enum class CaseSet : std::uint8_t { publicOnly, withHidden };

// May be used from several threads. Any fault in grading, the student's or the grader's, comes
// back as a report.
class Grader {
public:
    Grader(const Home& home, CaseSet cases);

    [[nodiscard]] Graded grade(const std::vector<UploadPart>& parts) const;

    // The two halves of grade(). If the first finds no submission, its report is final.
    [[nodiscard]] Graded receive(const std::vector<UploadPart>& parts) const;
    void judge(Graded& received) const;

    // Plays one more scenario on a submission that compiled.
    [[nodiscard]] kit::Trace play(const Graded& graded, const kit::Scenario& scenario) const;

    // Changes whenever the same submission could get a different report.
    [[nodiscard]] std::string fingerprint() const;

    [[nodiscard]] const Home& home() const { return place; }
    [[nodiscard]] const Lab& lab() const { return data; }

private:
    [[nodiscard]] Report runSuites(const fs::path& buildFolder) const;

    Home place;
    Lab data;
    std::optional<std::uint64_t> seed;
    Compiler compiler;
};

}  // namespace nqlab
