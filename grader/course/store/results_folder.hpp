// A batch's --out folder. docs/report-format.md lists what is in it.
#pragma once

#include "course/pages/pages.hpp"
#include "course/sheets/returns.hpp"
#include "course/store/state_folder.hpp"

namespace nqlab {

// Locks the folder against other batches for as long as it exists. Every file is written
// atomically, so a run can safely be killed at any moment. It may be used from several threads.
class ResultsFolder {
public:
    ResultsFolder(const fs::path& out, const Grader& grader, const Course& course);

    // These two remove the file if `text` is empty. `id` is a student's or a mistake's.
    void write(const fs::path& name, const std::string& text) const;
    void write(const char* folder, const std::string& id, const std::string& text,
               const char* ending = ".html") const;

    // Their sources, replay, feedback and report. It fills in their part of the marking page.
    void writeStudent(Grade& grade) const;

    // Keeps a file for return.zip, which writeReturnZip() then gathers.
    void keepDelivery(const Delivery& delivery);
    void writeReturnZip() const;

    const fs::path path;
    const Pages pages;

private:
    Descriptor lock;
    std::map<std::string, fs::path> returned;  // by their names in the zip
    std::mutex mutex;
};

}  // namespace nqlab
