#pragma once

#include "Document.h"
#include "edit/Change.h"

#include <fstream>

namespace tenon::editor
{

/// Keeps a document's unsaved edits in .tenon/journals, as they are made. docs/editor.md describes the file.
class Journal
{
public:
    struct Recovery
    {
        std::filesystem::path journal;
        /// From the project's folder.
        std::filesystem::path scene;
        /// With every edit whose record is whole.
        std::string text;
        /// Whether the scene's file has been written since.
        bool isOlderThanFile = false;
    };

    /// Those that were left behind, the newest first. One that says what its scene's file says is deleted, and one that
    /// cannot be read is logged and left.
    static std::vector<Recovery> FindAll(const std::filesystem::path& root);

    /// It writes nothing until it is needed. If it cannot write, it says so once, and editing goes on.
    explicit Journal(std::filesystem::path root) : _root(std::move(root)) {}

    /// Begins with the document as it is now, unless it has begun.
    void Begin(const std::filesystem::path& scene, const Document& document);
    /// Just before the change is made.
    void Note(const Change& change);
    /// After a whole edit, which is then safe.
    void Flush(const std::filesystem::path& scene);
    /// Once the edits are saved, or given up.
    void Discard();

private:
    void Write(std::string_view record);

    std::filesystem::path _root;
    std::filesystem::path _file;
    std::ofstream _stream;
    std::string _pending;
    bool _hasFailed = false;
};

} // namespace tenon::editor
