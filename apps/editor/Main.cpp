// tenon-editor [PROJECT|SCENE.xml]: what `tenon edit` becomes.

#include "window/Dialogs.h"
#include "window/EditorWindow.h"

#include <QApplication>

namespace
{

namespace fs = std::filesystem;
using namespace tenon;
using namespace tenon::editor;

/// An exception that nobody expected ends what the user was doing, and not the editor.
class Application : public QApplication
{
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override
    {
        try
        {
            return QApplication::notify(receiver, event);
        }
        catch (const std::exception& error)
        {
            Log::Error("the editor could not do that: {}", error.what());
            return true;
        }
    }
};

/// Until its window closes. Returns the project to open next, if any.
fs::path Edit(const fs::path& path)
{
    EditorWindow window(path);
    window.show();
    QApplication::exec();
    return window.GetNextProject();
}

} // namespace

int main(int count, char** words)
{
    if (!qEnvironmentVariableIsSet("DISPLAY") && !qEnvironmentVariableIsSet("WAYLAND_DISPLAY") &&
        !qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
    {
        Log::Error("the editor needs a display, and there is none");
        return 1;
    }
    const fs::path named = count > 1 ? words[1] : Project::FindRoot(".").value_or("");
    int noWords = 1;
    const Application application(noWords, words);
    PrepareApplication();
    bool isFirst = !named.empty();
    for (fs::path path = isFirst ? named : AskForProject(); !path.empty(); isFirst = false)
    {
        try
        {
            path = Edit(path);
        }
        catch (const std::exception& error)
        {
            Log::Error(error.what());
            if (isFirst)
                return 1;
            Ask(nullptr, error.what(), "", {"OK"});
            path = AskForProject();
        }
    }
    return 0;
}
