#include "engine/compile/unit.hpp"

#include "engine/model/lab_names.hpp"

namespace nqlab {

std::vector<TextFile> unitFiles(const CompileJob& job) {
    const Submission& submission = job.checked != nullptr ? *job.checked : job.submission;
    const std::string sent = std::string(sentFilesFolder) + "/";
    std::vector<TextFile> files = {{sourceName, submission.source},
                                   {headerName, submission.header.value()},
                                   {sent + sourceName, job.submission.source},
                                   {sent + headerName, job.submission.header.value()}};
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
