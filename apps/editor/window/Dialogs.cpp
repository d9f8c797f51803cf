#include "Dialogs.h"

#include "System.h"
#include "common/Icons.h"
#include "common/Theme.h"
#include "files/AssetFiles.h"
#include "session/Preferences.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QProcess>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace tenon::editor
{
namespace
{

namespace fs = std::filesystem;

void AddButtons(QDialog& dialog, QLayout& layout, const QString& verb)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(verb);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    layout.addWidget(buttons);
}

/// Nothing if it is cancelled. `use` may throw, and then the user is asked again.
fs::path AskForFolder(QWidget* parent, const QString& title, const QString& explanation, const QString& verb,
                      const fs::path& suggestion, FunctionRef<void(const fs::path&)> use)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(480);
    auto* box = new QLineEdit(FromPath(suggestion));
    box->setObjectName("Folder");
    const auto browse = [&]
    {
        if (const QString folder = QFileDialog::getExistingDirectory(&dialog, "Put It Inside"); !folder.isEmpty())
            box->setText(FromPath(ToPath(folder) / ToPath(box->text()).filename()));
    };
    QLabel* message = MakeLabel(explanation);
    message->setWordWrap(true);
    QHBoxLayout* row = MakeRow();
    row->addWidget(box);
    row->addWidget(MakeToolButton("folder", "Browse", browse));
    QVBoxLayout* column = MakeColumn(&dialog, 14, 10);
    column->addWidget(message);
    column->addLayout(row);
    AddButtons(dialog, *column, verb);
    box->selectAll();
    while (dialog.exec() == QDialog::Accepted)
    {
        try
        {
            const QString typed = box->text().trimmed();
            fs::path folder = absolute(ToPath(typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : typed));
            use(folder);
            return folder;
        }
        catch (const std::exception& error)
        {
            message->setText(error.what());
            message->setStyleSheet("color: " + theme::Danger.name());
        }
    }
    return {};
}

template <class Box, class Number>
void AddNumber(QDialog& dialog, QFormLayout& form, const QString& label, Number& value, Number low, Number high,
               const QString& unit)
{
    auto* box = new Box();
    box->setRange(low, high);
    box->setValue(value);
    box->setSuffix(unit);
    box->setSpecialValueText(low == 0 ? "Half of this machine's" : "");
    form.addRow(label, box);
    QObject::connect(&dialog, &QDialog::accepted, box, [box, &value] { value = box->value(); });
}

} // namespace

fs::path AskForNewProject(QWidget* parent)
{
    return AskForFolder(parent, "New Project", "A new or empty folder. It gets a small lit scene, a script and a test.",
                        "Create", FindFreePath({}, ToPath(QDir::homePath()) / "MyGame"),
                        [](const fs::path& folder) { CreateProject(folder); });
}

fs::path AskToOpenProject(QWidget* parent)
{
    return ToPath(QFileDialog::getExistingDirectory(parent, "Open Project"));
}

fs::path AskForProject()
{
    QDialog dialog;
    dialog.setWindowTitle("Tenon");
    dialog.resize(600, 400);
    fs::path chosen;
    const auto choose = [&](const fs::path& folder)
    {
        if (!(chosen = folder).empty())
            dialog.accept();
    };

    QLabel* logo = MakeLabel("");
    logo->setPixmap(IconOf("logo").pixmap(44));
    QLabel* title = MakeLabel("Tenon");
    title->setStyleSheet("font-size: 24px");
    QHBoxLayout* header = MakeRow(nullptr, 0, 8);
    header->addWidget(logo);
    header->addWidget(title, 1);
    for (const auto& [text, ask] : {std::pair{"New Project…", &AskForNewProject}, {"Open…", &AskToOpenProject}})
    {
        auto* button = new QPushButton(text);
        button->setObjectName(text);
        QObject::connect(button, &QPushButton::clicked, [&, ask] { choose(ask(&dialog)); });
        header->addWidget(button);
    }

    auto* recent = new QTreeWidget();
    recent->setHeaderLabels({"Recent project", "Folder"});
    recent->setRootIsDecorated(false);
    recent->setColumnWidth(0, 190);
    for (const QString& folder : ListRecentProjects())
    {
        auto* row = new QTreeWidgetItem(recent, {ToQt(FolderName(ToPath(folder))), folder});
        row->setIcon(0, IconOf("folder"));
        row->setSizeHint(0, {0, 28});
        row->setForeground(1, theme::Dim);
    }
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
        QObject::connect(recent, signal, [&](const QTreeWidgetItem* row) { choose(ToPath(row->text(1))); });
    QVBoxLayout* column = MakeColumn(&dialog, 18, 14);
    column->addLayout(header);
    column->addWidget(recent);
    dialog.exec();
    return chosen;
}

void EditPreferences(QWidget* parent)
{
    Preferences preferences = Preferences::Load();
    QDialog dialog(parent);
    dialog.setWindowTitle("Preferences");
    dialog.setMinimumWidth(520);
    auto* form = new QFormLayout(&dialog);
    auto* codeEditor = new QLineEdit(preferences.codeEditor);
    codeEditor->setPlaceholderText("code --goto {file}:{line}");
    form->addRow("Code editor", codeEditor);
    auto* quality = new QComboBox();
    quality->addItems({"What suits the device", "Low", "Medium", "High"});
    quality->setCurrentIndex(preferences.quality ? static_cast<int>(*preferences.quality) + 1 : 0);
    form->addRow("Quality of the views", quality);
    AddNumber<QDoubleSpinBox>(dialog, *form, "Snap moves to", preferences.moveStep, 0.01, 1000.0, " m");
    AddNumber<QDoubleSpinBox>(dialog, *form, "Snap turns to", preferences.turnStep, 0.1, 180.0, "°");
    AddNumber<QDoubleSpinBox>(dialog, *form, "Snap scaling to", preferences.scaleStep, 0.01, 10.0, "");
    AddNumber<QSpinBox>(dialog, *form, "Stop a script that hangs after", preferences.patienceSeconds, 1, 3600, " s");
    AddNumber<QSpinBox>(dialog, *form, "Memory for a game", preferences.memoryMebibytes, 0, 1 << 20, " MiB");
    AddButtons(dialog, *form, "Save");
    if (dialog.exec() != QDialog::Accepted)
        return;
    preferences.codeEditor = codeEditor->text();
    preferences.quality =
        quality->currentIndex() > 0 ? std::optional(static_cast<Quality>(quality->currentIndex() - 1)) : std::nullopt;
    preferences.Save();
}

void ExportProject(Session& session, QWidget* parent)
{
    const fs::path& root = session.GetRoot();
    const fs::path folder =
        AskForFolder(parent, "Export",
                     "A new or empty folder, or an earlier export. The game in it runs with nothing else installed.",
                     "Export", root.parent_path() / (FolderName(root) + "-game"), [](const fs::path&) {});
    if (folder.empty())
        return;
    auto* progress = new QProgressDialog("Exporting…", "Cancel", 0, 0, parent);
    progress->setWindowTitle("Export");
    auto* process = new QProcess(progress);
    process->setProcessChannelMode(QProcess::MergedChannels);
    const auto finish = [&session, progress, process, folder](bool hasSucceeded)
    {
        const std::string output = process->readAll().trimmed().toStdString();
        if (!output.empty())
            session.GetLog().Add({hasSucceeded ? LogLevel::Info : LogLevel::Error, output, ObjectId::None, {}, 0, 1});
        if (!progress->wasCanceled())
            session.noticed({"export",
                             hasSucceeded ? fmt::format("Exported. Start it with {}", (folder / "game").string())
                                          : "The export failed; the Console has the reason.",
                             hasSucceeded ? LogLevel::Info : LogLevel::Error});
        progress->deleteLater();
    };
    QObject::connect(progress, &QProgressDialog::canceled, process, &QProcess::terminate);
    QObject::connect(process, &QProcess::finished, &session, [finish](int status, QProcess::ExitStatus how)
                     { finish(status == 0 && how == QProcess::NormalExit); });
    process->start(FromPath(FindEngineFolder() / "../../bin/tenon"),
                   {"export", FromPath(root), "-o", FromPath(folder)});
    process->waitForStarted() ? progress->open() : finish(false);
}

} // namespace tenon::editor
