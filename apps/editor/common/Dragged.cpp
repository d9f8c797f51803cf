#include "Dragged.h"

#include "Ids.h"
#include "Widgets.h"

#include <QUrl>

namespace tenon::editor
{
namespace
{

constexpr const char* ObjectsFormat = "application/x-tenon-objects";
constexpr const char* FilesFormat = "application/x-tenon-files";

} // namespace

Dragged Dragged::From(const QMimeData& data)
{
    Dragged dragged;
    for (const QByteArray& text : data.data(ObjectsFormat).split('\0'))
        if (const std::optional<ObjectId> id = ParseId(text.toStdString()))
            dragged.objects.push_back(*id);
    for (const QByteArray& path : data.data(FilesFormat).split('\0'))
        if (!path.isEmpty())
            dragged.files.emplace_back(path.toStdString());
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            dragged.outsideFiles.push_back(ToPath(url.toLocalFile()));
    return dragged;
}

std::unique_ptr<QMimeData> Dragged::ToMimeData() const
{
    std::string ids;
    for (const ObjectId id : objects)
        ids += ToString(id) + '\0';
    std::string paths;
    for (const std::filesystem::path& file : files)
        paths += file.string() + '\0';
    QList<QUrl> urls;
    for (const std::filesystem::path& file : outsideFiles)
        urls.append(QUrl::fromLocalFile(FromPath(file)));

    auto data = std::make_unique<QMimeData>();
    data->setData(ObjectsFormat, QByteArray::fromStdString(ids));
    data->setData(FilesFormat, QByteArray::fromStdString(paths));
    if (!urls.empty())
        data->setUrls(urls);
    return data;
}

} // namespace tenon::editor
