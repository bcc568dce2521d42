// Adds lines and values to a run, by playing its scenario again on a logging copy of the work.
#pragma once

#include "tutor/replay/run.hpp"

namespace nqlab {

class Debugger {
public:
    // The lab and the host must outlive this. The copy is compiled when it is first needed.
    Debugger(const Lab& lab, const Host& host, Submission submission);

    // If the copy does not compile, or does not do what the run did, the run gets a notice instead.
    void addValues(Run& run);

    // Builds some other copy of the work, which has its header. Null if it does not build.
    std::unique_ptr<Build> build(const Submission& copy) const;
    // With its header.
    const Submission& submission() const { return original; }

private:
    const Lab& lab;
    const Host& host;
    Submission original;
    std::optional<std::unique_ptr<Build>> loggingBuild;  // null if the copy does not build
};

}  // namespace nqlab
