#include "ProfilerPanel.h"

#include "common/Theme.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>

namespace tenon::editor
{

ProfilerPanel::ProfilerPanel(Session& session)
{
    _grouping->setObjectName("Grouping");
    _grouping->addItems({"By phase", "By script type"});
    _table->setObjectName("ProfilerTable");
    _table->setHeaderLabels({"", "Mean ms", "Most"});
    _table->setRootIsDecorated(false);
    _table->setSelectionMode(QAbstractItemView::NoSelection);
    _table->setFixedWidth(310);
    _table->header()->setStretchLastSection(false);
    _table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    _table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    _graph->setMouseTracking(true);
    _graph->installEventFilter(this);
    QHBoxLayout* bar = MakeRow(nullptr, 4, 8);
    bar->addWidget(_grouping);
    bar->addWidget(_summary, 1);
    QHBoxLayout* body = MakeRow(nullptr, 0, 2);
    body->addWidget(_table);
    body->addWidget(_graph, 1);
    QVBoxLayout* column = MakeColumn(this);
    column->addLayout(bar);
    column->addLayout(body, 1);

    connect(_table, &QTreeWidget::itemClicked, this,
            [this](const QTreeWidgetItem* row)
            {
                if (const std::string name = row->text(0).toStdString(); _hidden.erase(name) == 0)
                    _hidden.insert(name);
                _refreshing.Request();
            });
    connect(_grouping, &QComboBox::currentIndexChanged, this, [this] { Refresh(); });
    session.GetHosts().received.Connect(this,
                                        [this](protocol::FromHost& message)
                                        {
                                            if (auto* frame = std::get_if<protocol::ProfileFrame>(&message))
                                                Add(std::move(*frame));
                                        });
}

void ProfilerPanel::Add(protocol::ProfileFrame frame)
{
    if (!_frames.empty() && frame.frame < _frames.front().frame)
        _frames.clear();
    _frames.push_front(std::move(frame));
    _frames.resize(std::min(_frames.size(), MaxFrames));
    _refreshing.Request();
}

ProfilerPanel::Shares ProfilerPanel::SharesOf(const protocol::ProfileFrame& frame) const
{
    const bool isByScript = _grouping->currentIndex() == 1;
    Shares shares;
    for (const protocol::ProfileEntry& entry : frame.entries)
        if (entry.script.empty() != isByScript)
            shares[isByScript ? entry.script : entry.phase] += entry.milliseconds;
    return shares;
}

QColor ProfilerPanel::ColorOf(const std::string& name)
{
    // By the golden angle, so that any number stay apart.
    return _colors.try_emplace(name, QColor::fromHsv(static_cast<int>((210 + _colors.size() * 137) % 360), 140, 225))
        .first->second;
}

void ProfilerPanel::Refresh()
{
    const bool isPointing = _pointed && *_pointed < _frames.size();
    std::map<std::string, std::pair<float, float>> totals;
    float whole = 0;
    for (std::size_t age = 0; age < _frames.size(); ++age)
    {
        const float weight = isPointing ? (age == *_pointed ? 1.0f : 0.0f) : 1 / static_cast<float>(_frames.size());
        whole += _frames[age].milliseconds * weight;
        for (const auto& [name, time] : SharesOf(_frames[age]))
            totals[name] = {totals[name].first + time * weight, std::max(totals[name].second, time)};
    }
    std::vector<std::pair<std::string, std::pair<float, float>>> rows(totals.begin(), totals.end());
    std::ranges::sort(rows, std::greater(), [](const auto& row) { return row.second.first; });

    while (_table->topLevelItemCount() > std::ssize(rows))
        delete _table->takeTopLevelItem(0);
    for (int index = 0; const auto& [name, times] : rows)
    {
        QTreeWidgetItem* row =
            index < _table->topLevelItemCount() ? _table->topLevelItem(index) : new QTreeWidgetItem(_table);
        row->setText(0, ToQt(name));
        row->setData(0, Qt::DecorationRole, _hidden.contains(name) ? theme::Raised : ColorOf(name));
        for (const auto& [column, time] : {std::pair{1, times.first}, {2, times.second}})
        {
            row->setText(column, QString::number(time, 'f', 3));
            row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
        ++index;
    }
    _table->headerItem()->setText(1, isPointing ? "Here ms" : "Mean ms");
    _summary->setText(isPointing
                          ? QString("Frame %1 took %2 ms").arg(_frames[*_pointed].frame).arg(whole, 0, 'f', 2)
                          : QString("%1 ms a frame, over the last %2").arg(whole, 0, 'f', 2).arg(_frames.size()));
    _graph->update();
}

void ProfilerPanel::PaintGraph()
{
    QPainter painter(_graph);
    painter.fillRect(_graph->rect(), theme::Field);
    painter.setPen(theme::Dim);
    if (_frames.empty())
        return painter.drawText(_graph->rect(), Qt::AlignCenter, "Press Play to see where each frame's time goes.");

    // The scale leaves out the few longest, such as the first.
    std::vector<Shares> stacks;
    std::vector<float> heights;
    for (const protocol::ProfileFrame& frame : _frames)
    {
        float& height = heights.emplace_back(0);
        std::erase_if(stacks.emplace_back(SharesOf(frame)),
                      [this](const auto& share) { return _hidden.contains(share.first); });
        for (const auto& [name, time] : stacks.back())
            height += time;
    }
    std::ranges::sort(heights);
    const double top = std::exp2(std::ceil(std::log2(std::max(heights[heights.size() * 9 / 10] * 1.2, 0.001))));
    const double barWidth = _graph->width() / double{MaxFrames};
    for (std::size_t age = 0; age < stacks.size(); ++age)
    {
        QRectF bar(_graph->width() - static_cast<double>(age + 1) * barWidth, _graph->height(), barWidth, 0);
        for (const auto& [name, time] : stacks[age])
        {
            bar = {bar.left(), bar.top() - time / top * _graph->height(), barWidth, time / top * _graph->height()};
            painter.fillRect(bar, age == _pointed ? ColorOf(name).lighter(140) : ColorOf(name));
        }
    }
    for (int quarter = 1; quarter <= 4; ++quarter)
    {
        const int y = _graph->height() * (4 - quarter) / 4;
        const QString label = QString(" %1 ms ").arg(top * quarter / 4, 0, 'g', 3);
        const QRect place(0, y + 1, fontMetrics().horizontalAdvance(label), fontMetrics().height());
        painter.fillRect(0, y, _graph->width(), 1, QColor(255, 255, 255, 45));
        painter.fillRect(place, theme::Field);
        painter.drawText(place, label);
    }
}

bool ProfilerPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Paint)
        PaintGraph();
    else if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave)
    {
        _pointed.reset();
        if (event->type() == QEvent::MouseMove)
            _pointed = static_cast<std::size_t>(
                std::max(0.0, 1 - static_cast<QMouseEvent*>(event)->position().x() / _graph->width()) * MaxFrames);
        Refresh();
    }
    return false;
}

} // namespace tenon::editor
