#include "Channel.h"

#include <tenon/core/Error.h>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <random>
#include <sys/socket.h>
#include <unistd.h>

namespace tenon::test
{
namespace
{

using namespace protocol;

template <class Message>
std::string BytesOf(const Message& message)
{
    std::string bytes;
    Encode(message, bytes);
    return bytes;
}

FromHost MakeTypes(int depth)
{
    ValueSchema value{ValueKind::Enum, "Mood", 4, true, {"Calm", "Cross"}, {}};
    while (depth-- > 0)
        value = {ValueKind::List, "", 0, false, {}, {value}};
    Types types;
    types.schema.structs["Stop"] = {{{"wait", value, FieldRange{-1, 0.1}, "Seconds", {"pause"}}}, "<Item/>"};
    return types;
}

TEST(Encoding, IsMessagePackThatKeepsAnyBytes)
{
    const std::string text("\xff\0\xc3(", 4);
    const std::string bytes = BytesOf(ToHost(SetAttribute{ObjectId{UINT64_MAX}, "name", text}));
    EXPECT_EQ(nlohmann::json::from_msgpack(bytes)[1][2].get_binary().size(), 4U);

    ToHost read;
    Decode(bytes, read);
    EXPECT_EQ(std::get<SetAttribute>(read).object, ObjectId{UINT64_MAX});
    EXPECT_EQ(std::get<SetAttribute>(read).value, text);
}

TEST(Encoding, KeepsNestedValues)
{
    FromHost read;
    Decode(BytesOf(MakeTypes(3)), read);
    const FieldSchema& field = std::get<Types>(read).schema.structs.at("Stop").fields.at(0);
    EXPECT_EQ(field.value, std::get<Types>(MakeTypes(3)).schema.structs.at("Stop").fields.at(0).value);
    EXPECT_EQ(field.range.value().high, 0.1);
}

TEST(Encoding, RefusesWhatIsCutShortOrEndlesslyDeep)
{
    const std::string bytes = BytesOf(MakeTypes(2));
    FromHost read;
    for (std::size_t size = 0; size < bytes.size(); ++size)
        EXPECT_THROW(Decode(bytes.substr(0, size), read), Error) << size;
    EXPECT_THROW(Decode(BytesOf(MakeTypes(100)), read), Error);
}

TEST(Encoding, SpoiltBytesAreRefusedOrReadAsSomeMessage)
{
    std::mt19937 random(1);
    int refused = 0;
    for (int trial = 0; trial < 5000; ++trial)
    {
        std::string bytes = BytesOf(MakeTypes(2));
        bytes[random() % bytes.size()] = static_cast<char>(random());
        try
        {
            FromHost read;
            Decode(bytes, read);
        }
        catch (const Error&)
        {
            ++refused;
        }
    }
    EXPECT_GT(refused, 1000);
}

TEST(Channel, QueuesWhatDoesNotFitAndWithdrawsOnlyWhatHasNotBegun)
{
    std::array<int, 2> ends{};
    ASSERT_EQ(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()), 0);
    Channel sender(ends[0]);
    Channel receiver(ends[1]);
    const std::uint64_t large = sender.Post(ToHost(OpenScene{"a", std::string(8 << 20, 'x')}));
    const std::uint64_t small = sender.Post(ToHost(OpenScene{"b", "y"}));
    sender.Post(ToHost(Ping{5}));
    sender.Flush();
    EXPECT_FALSE(sender.Withdraw(large));
    EXPECT_TRUE(sender.Withdraw(small));

    while (sender.GetQueuedBytes() > 0 && receiver.Receive(1 << 20))
        sender.Flush();
    close(ends[0]);
    EXPECT_FALSE(receiver.Receive(8 << 20));
    EXPECT_EQ(std::get<OpenScene>(receiver.Take<ToHost>().value()).text.size(), 8U << 20U);
    EXPECT_EQ(std::get<Ping>(receiver.Take<ToHost>().value()).request, 5U);
    EXPECT_FALSE(receiver.Take<ToHost>());
    close(ends[1]);
}

} // namespace
} // namespace tenon::test
