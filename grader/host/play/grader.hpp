// The core's pipeline, joined to this machine's files and host: what the commands use.
#pragma once

#include "core/json/replay_page.hpp"
#include "host/play/local_host.hpp"
#include "host/upload/parts.hpp"

namespace nqlab {

enum class CaseSet : std::uint8_t { publicOnly, withHidden };

enum class Slips : std::uint8_t { seek, skip };

Lab loadLab(const Home& home);

// May be used from several threads.
class Grader {
public:
    Grader(const Home& home, CaseSet cases, Slips slips)
        : Grader(home, cases, slips, loadLab(home)) {}
    Grader(const Home& home, CaseSet cases, Slips slips, Lab lab);

    [[nodiscard]] Graded grade(const std::vector<UploadPart>& parts) const;

    // The steps of grade(): see core/judge/judge.hpp.
    [[nodiscard]] Graded receive(const std::vector<UploadPart>& parts) const;
    void judge(Graded& received) const;
    void findSlip(Graded& judged) const;

    // Changes whenever the same submission could get a different report.
    [[nodiscard]] std::string fingerprint() const;

    [[nodiscard]] ReplayPage replayPage() const;
    [[nodiscard]] const Home& home() const { return place; }
    [[nodiscard]] const Lab& lab() const { return data; }

private:
    Home place;
    Slips slips;
    Lab data;
    LocalHost host;
};

}  // namespace nqlab
