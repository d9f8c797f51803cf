#include "InspectorPanel.h"

namespace tenon::editor
{

InspectorPanel::InspectorPanel(Session& session, std::function<void(std::filesystem::path)> open)
    : _session(&session), _open(std::move(open))
{
    auto* contents = new QWidget();
    _column = MakeColumn(contents);
    _column->addWidget(_hint);
    setWidget(contents);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(300);
    for (Signal<>* signal : {&session.changed, &session.selectionChanged, &session.filesChanged})
        signal->Connect(this, [this] { NoteChange(); });
    session.GetPreviews().ready.Connect(this, [this](const std::filesystem::path&) { _refreshing.Request(); });
    Refresh();
}

void InspectorPanel::NoteChange()
{
    if (std::exchange(_typesRevision, _session->GetTypes().GetRevision()) != _session->GetTypes().GetRevision())
    {
        Dispose(std::exchange(_objects, nullptr));
        Dispose(std::exchange(_file, nullptr));
        _refreshing.Request();
        _refreshing.Flush();
    }
    _refreshing.Request();
}

void InspectorPanel::ShowFile(const std::filesystem::path& file)
{
    if (_file != nullptr && _file->GetFile() != file)
        Dispose(std::exchange(_file, nullptr));
    if (_file == nullptr && !file.empty())
        _column->addWidget(_file = new FileInspector(*_session, file, _open));
    if (_file != nullptr)
        _file->Refresh();
}

void InspectorPanel::Refresh()
{
    constexpr std::size_t MaxShown = 2000;
    const std::vector<ObjectId>& selection = _session->GetSelection();
    const bool hasTypes = _session->GetTypes().GetRevision() > 0;
    ShowFile(_session->GetSelectedFile());
    std::vector<ObjectState> objects;
    for (std::size_t i = 0; _file == nullptr && hasTypes && selection.size() <= MaxShown && i < selection.size(); ++i)
        if (std::optional<ObjectState> state = _session->GetScene().Describe(selection[i]))
            objects.push_back(std::move(*state));

    if (_objects == nullptr && !objects.empty())
        _column->addWidget(_objects = new ObjectInspector(*_session, _open));
    if (!objects.empty())
        _objects->Show(objects);
    if (_objects != nullptr)
        _objects->setVisible(!objects.empty());
    _hint->setVisible(_file == nullptr && objects.empty());
    _hint->setText(
        selection.size() > MaxShown
            ? QString("%1 objects are selected. Up to %2 can be edited at once.").arg(selection.size()).arg(MaxShown)
        : selection.empty() ? "Select an object or a file."
                            : "");
}

} // namespace tenon::editor
