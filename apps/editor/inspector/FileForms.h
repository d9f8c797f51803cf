#pragma once

#include "Form.h"

namespace tenon::editor
{

/// A file of settings. A change is written at once, and can be undone.
class FileForm : public Form
{
public:
    using Form::Form;

    /// Null if the file is of no kind that has fields.
    static std::unique_ptr<FileForm> For(Session& session, const std::filesystem::path& file);

    /// Throws an Error if the file cannot be read.
    virtual void Read() = 0;
};

} // namespace tenon::editor
