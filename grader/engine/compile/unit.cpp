#include "engine/compile/unit.hpp"

#include "engine/model/puzzle.hpp"

namespace nqlab {

std::vector<TextFile> unitFiles(const CompileJob& job) {
    const Submission& submission = job.checked != nullptr ? *job.checked : job.submission;
    const std::string sent = std::string(sentFilesFolder) + "/";
    std::vector<TextFile> files = {{labNames().source, submission.source},
                                   {labNames().header, submission.header.value()},
                                   {sent + labNames().source, job.submission.source},
                                   {sent + labNames().header, job.submission.header.value()}};
    std::string companions;
    for (const ExtraFile& file : submission.extraFiles) {
        const std::string path = std::string(extraFilesFolder) + "/" + file.name;
        files.push_back({path, file.text});
        if (file.isCompanion) companions += "#include \"" + path + "\"\n";
    }
    std::string callList;
    for (const std::string& call : job.calls) callList += "NQLAB_CALL(" + call + ")\n";
    files.push_back({"companions.inc", companions});
    files.push_back({"calls.inc", callList});
    return files;
}

}  // namespace nqlab
