#include "hosts/browser/judge/page_files.hpp"

#include "engine/upload/names.hpp"
#include "hosts/browser/judge/bridge.hpp"

namespace nqlab {
namespace {

class PageContents : public FileContents {
public:
    PageContents(int id, std::uint64_t bytes) : id(id), bytes(bytes) {}

    [[nodiscard]] std::uint64_t size() const override { return bytes; }

    [[nodiscard]] std::optional<std::string> read(std::uint64_t limit) const override {
        if (bytes > limit) return std::nullopt;
        throwIfProblem(Json::parse(askWorker({{"op", "loadFile"}, {"id", id}})));
        return askWorker({{"op", "takeBytes"}});
    }

    void forEachEntry(const EntryVisitor& visit) const override {
        const Json reply = Json::parse(askWorker({{"op", "listArchive"}, {"id", id}}));
        throwIfProblem(reply);
        for (const FileEntry& entry : pageFiles(reply.at("entries"))) visit(entry);
    }

private:
    static void throwIfProblem(const Json& reply) {
        if (reply.contains("problem")) throw ArchiveError(reply.at("problem").get<std::string>());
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
