#include "engine/compile/unit.hpp"

#include "engine/model/lab_names.hpp"
#include "engine/model/student_code.hpp"
#include "engine/syntax/test_file.hpp"

namespace nqlab {
namespace {

std::string offersIn(const Submission& submission, const std::vector<std::string>& names) {
    if (names.empty()) return "";
    const StudentCode code(submission);
    std::string offers = offersOf(code.header, names) + offersOf(code.source, names);
    for (const ExtraFile& file : submission.extraFiles)
        offers += offersOf({file.name, file.text, code.header.macros}, names);
    return offers;
}

}  // namespace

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
    std::string callList = offersIn(job.submission, job.added.offered);
    for (const std::string& member : job.added.members) callList += "NQLAB_CALL(" + member + ")\n";
    files.push_back({"companions.inc", companions});
    files.push_back({"calls.inc", callList});
    return files;
}

}  // namespace nqlab
