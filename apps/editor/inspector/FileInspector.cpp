#include "FileInspector.h"

#include "ComponentEdits.h"
#include "files/AssetFiles.h"

#include <tenon/core/Error.h>

#include <fmt/format.h>

#include <QLocale>
#include <QPushButton>

namespace tenon::editor
{

FileInspector::FileInspector(Session& session, std::filesystem::path file,
                             const std::function<void(std::filesystem::path)>& open)
    : _session(&session), _file(std::move(file)), _form(FileForm::For(session, _file))
{
    QLabel* title = MakeBoldLabel(_file == ProjectFileName ? "Project Settings" : FromPath(_file.filename()));
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* header = MakeRow(nullptr, 8, 8);
    header->addWidget(title, 1);
    if (const FileKind kind = KindOf(_file);
        kind == FileKind::Scene || kind == FileKind::Prefab || kind == FileKind::Script || kind == FileKind::Shader)
    {
        auto* button = new QPushButton("Open");
        connect(button, &QPushButton::clicked, this, [this, open] { open(_file); });
        header->addWidget(button);
    }
    _facts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    _facts->setWordWrap(true);
    _facts->setMargin(8);
    _facts->setTextInteractionFlags(Qt::TextSelectableByMouse);

    QVBoxLayout* column = MakeColumn(this, 0, 4);
    column->setContentsMargins(0, 0, 6, 6);
    column->addLayout(header);
    column->addWidget(_picture, 0, Qt::AlignHCenter);
    if (_form)
        column->addWidget(_fields = MakeFieldList(Place(*_form), _form->types->Find(_form->type)->fields));
    column->addWidget(_facts);
    column->addStretch();
    session.GetPreviews().ready.Connect(this,
                                        [this](const std::filesystem::path& asset)
                                        {
                                            if (asset == _file && isVisible())
                                                Refresh();
                                        });
}

// Its controls go first, because they use the form.
FileInspector::~FileInspector()
{
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void FileInspector::Refresh()
{
    const QPixmap& picture = _session->GetPreviews().Get(_file).picture;
    _picture->setVisible(!picture.isNull());
    _picture->setPixmap(QIcon(picture).pixmap(_form ? 128 : 192));
    _facts->setText(ListFacts());
    if (!_form)
        return;
    try
    {
        _form->Read();
        _fields->Refresh();
        _fields->show();
    }
    catch (const Error& error)
    {
        _fields->hide();
        _facts->setText(error.what());
    }
}

QString FileInspector::ListFacts() const
{
    std::error_code gone;
    const std::uintmax_t size = file_size(_session->GetRoot() / _file, gone);
    QStringList lines{FromPath(_file) + (gone ? "" : ", " + QLocale().formattedDataSize(static_cast<qint64>(size), 1))};
    const auto list = [&](const char* title, const std::vector<std::string>& names)
    {
        if (!names.empty())
            lines.append(ToQt(fmt::format("{} ({}): {}", title, names.size(), fmt::join(names, ", "))));
    };
    list("Clips", _session->GetPreviews().Get(_file).clips);
    list("Bones", _session->GetPreviews().Get(_file).bones);
    list("Scripts", ScriptsInFile(_session->GetTypes(), _session->GetRoot() / _file));
    if (_form)
        lines.append("Changes are saved as you make them, and can be undone.");
    return lines.join("\n\n");
}

} // namespace tenon::editor
