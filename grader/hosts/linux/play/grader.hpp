// The grader as the commands use it: the engine's pipeline, with this machine's lab and host.
#pragma once

#include "engine/pipeline/judge.hpp"
#include "hosts/linux/play/local_host.hpp"
#include "hosts/linux/upload/disk.hpp"
#include "tutor/replay/debugger.hpp"
#include "tutor/replay/program_run.hpp"
#include "tutor/replay/replay_page.hpp"

namespace nqlab {

enum class CaseSet : std::uint8_t { publicOnly, withHidden };

enum class SlipSearch : std::uint8_t {
    on,
    forCredit,  // only where it could raise the mark, as --no-slips asks
    off,        // for a command that shows no mark
};

Lab loadLab();

// The lab with the course's seed. That is $NQLAB_HIDDEN_SEED, or else the one in
// reference/hidden.json. If that file still has the seed that nqlab comes with, a new one is made
// and written there.
Lab withCourseSeed(Lab lab);

// May be used from several threads.
class Grader {
public:
    Grader(CaseSet cases, SlipSearch slips, Lab lab = loadLab(),
           Workload workload = Workload::oneSubmission);

    GradedWork grade(const FileTree& files) const;

    // The steps of grade(): see engine/pipeline/judge.hpp.
    GradedWork receive(const FileTree& files) const { return nqlab::receive(data, host, files); }
    void judge(GradedWork& received) const { nqlab::judge(data, host, received); }
    void runTests(GradedWork& received) const { nqlab::runTests(data, host, received); }
    void compile(GradedWork& received) const { nqlab::compile(data, host, received); }
    void findSlip(GradedWork& judged) const {
        if (searches(judged.report)) nqlab::findSlip(data, host, judged);
    }

    std::optional<Repair> mendToCompile(const GradedWork& received) const {
        return nqlab::mendToCompile(data, host, received);
    }

    // It must not outlive this grader.
    Debugger debuggerFor(const GradedWork& graded) const {
        return {data, host, graded.submission.value_or(Submission{})};
    }

    // Changes whenever the same submission could get a different report, apart from its slip.
    std::string fingerprint() const;

    ReplayPage replayPage() const;
    // Would findSlip() search, for work with this report?
    bool searches(const Report& report) const;
    const Lab& lab() const { return data; }
    const std::string& givenHeader() const { return host.givenHeader(); }

private:
    SlipSearch slips;
    Lab data;
    LocalHost host;
};

}  // namespace nqlab
