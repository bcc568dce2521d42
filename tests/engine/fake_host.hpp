// A Host with no compiler. A test says how each compile and each run of the suites turns out.
#pragma once

#include <functional>

#include "engine/score/host.hpp"

namespace nqlab {

class FakeBuild : public Build {
public:
    using Suites = std::function<SuiteResults(const SuiteRequest&)>;

    explicit FakeBuild(Suites suites) : suites(std::move(suites)) {}

    Trace play(const std::string& /*scenario*/, PlayOptions /*options*/) const override {
        return {};
    }
    SuiteResults runSuites(const SuiteRequest& request) const override { return suites(request); }

private:
    Suites suites;
};

class FakeHost : public Host {
public:
    using Compiler = std::function<CompileResult(const CompileJob&)>;

    explicit FakeHost(Compiler compiler) : compiler(std::move(compiler)) {}

    const std::string& givenHeader() const override { return header; }
    CompileResult compile(const CompileJob& job) const override {
        compiles++;
        return compiler(job);
    }

    mutable int compiles = 0;

private:
    Compiler compiler;
    std::string header;
};

inline CompileResult builds(FakeBuild::Suites suites = {}) {
    return {.build = std::make_unique<FakeBuild>(std::move(suites))};
}

inline CompileResult failsWith(std::string output) {
    return {.outcome = CompileResult::Outcome::compileFailed, .output = std::move(output)};
}

}  // namespace nqlab
