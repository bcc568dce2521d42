#include "hosts/browser/judge/page_files.hpp"

#include "engine/upload/names.hpp"
#include "hosts/browser/judge/bridge.hpp"

namespace nqlab {
namespace {

class PageContents : public FileContents {
public:
    PageContents(int id, std::uint64_t bytes) : id(id), bytes(bytes) {}

    std::uint64_t size() const override { return bytes; }

    std::optional<std::string> read(std::uint64_t limit) const override {
        if (bytes > limit) return std::nullopt;
        return ask("readFile");
    }

    void forEachEntry(const EntryVisitor& visit) const override {
        for (const FileEntry& entry : pageFiles(Json::parse(ask("listArchive")))) visit(entry);
    }

private:
    // If it fails, the file is at fault.
    std::string ask(const char* op) const try {
        return askWorker({{"op", op}, {"id", id}});
    } catch (const GraderError& error) {
        throw UsageError(error.what());
    }

    int id;
    std::uint64_t bytes;
};

}  // namespace

FileTree pageFiles(const Json& entries) {
    FileTree files;
    for (const Json& entry : entries) {
        FileEntry file{normalisedPath(entry.at("path").get<std::string>())};
        if (file.path.ends_with("/")) {
            file.kind = FileEntry::Kind::folder;  // a zip lists what is in it separately
        } else {
            file.contents = std::make_shared<PageContents>(entry.at("id"), entry.at("size"));
        }
        files.push_back(std::move(file));
    }
    return files;
}

}  // namespace nqlab
