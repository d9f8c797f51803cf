#pragma once

#include "session/Notice.h"

#include <QToolBar>
#include <QVBoxLayout>

#include <map>

namespace tenon::editor
{

/// A strip for each notice, which stays until it is closed or withdrawn. With none, it is hidden.
class NoticeBar : public QToolBar
{
public:
    NoticeBar();

    void Show(const Notice& notice);

private:
    QVBoxLayout* _column;
    std::map<std::string, QWidget*> _strips;
};

} // namespace tenon::editor
